package dev.plyboard.web.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonIncludeProperties;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import dev.plyboard.api.Side;
import dev.plyboard.api.Variant;
import dev.plyboard.api.view.Piece;
import dev.plyboard.engine.picture.Slide;
import dev.plyboard.engine.rulebook.Book;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.scene.StackedPiece;
import org.apache.commons.io.function.Uncheck;

/**
 * How JSON is written and read. A null or empty {@code Optional} field is left out, a side is its index, and
 * {@code DARK_SQUARE} is "dark-square". The engine's records are written as they are, but for what a mix-in here says.
 */
public final class Json {
    public static final ObjectMapper MAPPER = JsonMapper.builder()
            .addModule(new Jdk8Module())
            .addMixIn(Side.class, SideJson.class)
            .addMixIn(Variant.class, VariantJson.class)
            .addMixIn(Scene.class, AsSceneJson.class)
            .addMixIn(Piece.class, PieceJson.class)
            .addMixIn(StackedPiece.class, StackedPieceJson.class)
            .addMixIn(Book.Figure.class, FigureJson.class)
            .defaultPropertyInclusion(JsonInclude.Value.construct(Include.NON_ABSENT, Include.ALWAYS))
            .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .build();

    interface SideJson {
        @JsonValue
        int index();
    }

    @JsonIncludeProperties({"id", "description"})
    interface VariantJson {}

    @JsonSerialize(converter = SceneJson.Converter.class)
    interface AsSceneJson {}

    interface PieceJson {
        @JsonInclude(Include.NON_EMPTY)
        String symbol();

        @JsonInclude(Include.NON_EMPTY)
        String art();
    }

    interface StackedPieceJson {
        @JsonProperty("x")
        double dx();

        @JsonProperty("y")
        double dy();
    }

    interface FigureJson {
        @JsonUnwrapped
        Slide slide();
    }

    private Json() {}

    public static String write(Object value) {
        return Uncheck.get(() -> MAPPER.writeValueAsString(value));
    }
}
