package dev.plyboard.engine.workshop;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import dev.plyboard.api.Cell;
import dev.plyboard.api.view.Art;
import dev.plyboard.api.view.Paint;
import dev.plyboard.engine.compiler.SharedApi;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** The JSON of a handout's public cases, and of what crosses between the marker's JVM and a submitted game's. */
final class WorkshopJson {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .addModule(new Jdk8Module())
            .addModule(new SimpleModule()
                    .addDeserializer(Cell.class, new JsonDeserializer<Cell>() {
                        @Override
                        public Cell deserialize(JsonParser parser, DeserializationContext context) throws IOException {
                            return Cell.named(parser.getValueAsString());
                        }
                    })
                    .addSerializer(Cell.class, ToStringSerializer.instance)
                    .addAbstractTypeMapping(Paint.class, PaintBySide.class))
            .addMixIn(Art.Layer.class, LayerKinds.class)
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS)
            .build();

    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
    @JsonSubTypes({
        @JsonSubTypes.Type(Art.Disc.class),
        @JsonSubTypes.Type(Art.Fill.class),
        @JsonSubTypes.Type(Art.Lines.class),
        @JsonSubTypes.Type(Art.Text.class)
    })
    private interface LayerKinds {}

    /** A paint as data: its colour for the colour of each side. */
    record PaintBySide(Map<Integer, Integer> colours) implements Paint {
        @Override
        public int on(int side) {
            return colours.getOrDefault(side, side);
        }
    }

    private WorkshopJson() {}

    static String write(Object value) {
        try {
            return MAPPER.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException(e);
        }
    }

    static <T> T read(String json, Class<T> type) throws JsonProcessingException {
        return MAPPER.readValue(json, type);
    }

    /** The jars that another JVM needs for this class. */
    static Stream<Path> libraries() {
        return Stream.of(ObjectMapper.class, JsonParser.class, JsonTypeInfo.class, Jdk8Module.class)
                .map(SharedApi::location);
    }
}
