package dev.plyboard.cli.console;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Prints one JSON object a line. It uses Jackson's streaming layer alone, which starts many times faster. */
public final class JsonLines {
    private final Console console;
    private @Nullable JsonFactory factory;

    @Inject
    public JsonLines(Console console) {
        this.console = console;
    }

    public synchronized void print(Fields fields) {
        if (factory == null) {
            // Escaped, a name from a record cannot steer the terminal that shows it.
            factory = JsonFactory.builder()
                    .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                    .build();
        }
        StringWriter line = new StringWriter();
        try (JsonGenerator json = factory.createGenerator(line)) {
            write(json, fields);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        console.out().println(line);
    }

    private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value instanceof Fields fields) {
            write(json, fields.asMap());
        } else if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : map.entrySet()) {
                json.writeFieldName(field.getKey().toString());
                write(json, field.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof java.util.Collection<?> items) {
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
