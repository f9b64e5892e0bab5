package dev.plyboard.cli.console;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A JSON object whose fields keep their order. It uses Jackson's streaming layer alone, which starts many times faster. */
public final class Fields {
    /** Escaped, a name from a record cannot steer the terminal that shows it. */
    private static final JsonFactory FACTORY =
            JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private final Map<String, Object> values = new LinkedHashMap<>();

    /**
     * Sets a field to a string, number, boolean, collection, map or other {@code Fields}. An empty {@link Optional} is
     * {@code null}, and so is a number that is not finite. Anything else is written as its text.
     */
    public Fields put(String name, Object value) {
        values.put(name, value);
        return this;
    }

    /** Sets a field to a list, with a value for each item. */
    public <T> Fields putEach(String name, List<T> items, Function<T, ?> value) {
        return put(name, items.stream().map(value).toList());
    }

    public Fields putAll(Fields more) {
        values.putAll(more.values);
        return this;
    }

    public String line() {
        StringWriter line = new StringWriter();
        try (JsonGenerator json = FACTORY.createGenerator(line)) {
            write(json, values);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return line.toString();
    }

    private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value instanceof Fields fields) {
            write(json, fields.values);
        } else if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : map.entrySet()) {
                json.writeFieldName(field.getKey().toString());
                write(json, field.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof Collection<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                write(json, item);
            }
            json.writeEndArray();
        } else if (value instanceof Optional<?> optional) {
            write(json, optional.orElse(null));
        } else if (value == null || (value instanceof Number number && !Double.isFinite(number.doubleValue()))) {
            json.writeNull();
        } else if (value instanceof Number || value instanceof Boolean) {
            json.writeRawValue(value.toString());
        } else {
            json.writeString(value.toString());
        }
    }
}
