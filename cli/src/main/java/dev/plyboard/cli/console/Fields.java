package dev.plyboard.cli.console;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** A JSON object in the making. Its fields keep their order. */
public final class Fields {
    private final Map<String, Object> values = new LinkedHashMap<>();

    /**
     * Sets a field to a string, number, boolean, collection, map or other {@code Fields}. An empty {@link Optional} is
     * {@code null}, and so is a number that is not finite.
     */
    public Fields put(String name, Object value) {
        values.put(name, value);
        return this;
    }

    public Fields putAll(Fields more) {
        values.putAll(more.values);
        return this;
    }

    Map<String, Object> asMap() {
        return Collections.unmodifiableMap(values);
    }
}
