package dev.plyboard.web.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.databind.util.StdConverter;
import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.scene.StackedPiece;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A {@link Scene} as the page draws it, with cells by their names. */
public record SceneJson(
        View.Surface surface,
        List<LookJson> sides,
        List<PlaceJson> places,
        List<View.Line> lines,
        List<View.Label> labels,
        List<View.Counter> counters,
        List<AreaJson> areas,
        Map<String, List<ArtJson>> art) {

    public static SceneJson of(Scene scene) {
        View view = scene.view();
        Map<String, List<ArtJson>> art = new TreeMap<>();
        scene.art().forEach((name, drawn) -> art.put(name, ArtJson.of(drawn, scene.sides())));
        return new SceneJson(
                view.surface(),
                scene.sides().stream().map(LookJson::of).toList(),
                view.places().stream().map(place -> PlaceJson.of(place, scene)).toList(),
                view.lines(),
                view.labels(),
                view.counters(),
                view.areas().stream()
                        .map(area -> new AreaJson(area.corners(), colour(area.rgb())))
                        .toList(),
                art);
    }

    static String colour(int rgb) {
        return "#" + HexFormat.of().toHexDigits(rgb).substring(2);
    }

    static final class Converter extends StdConverter<Scene, SceneJson> {
        @Override
        public SceneJson convert(Scene scene) {
            return of(scene);
        }
    }

    public record LookJson(String name, char letter, Look.Form form, String colour) {
        static LookJson of(Look look) {
            return new LookJson(look.name(), look.letter(), look.form(), SceneJson.colour(look.rgb()));
        }
    }

    /** The pieces of a place that holds several, or holds them in a row. A pile rises upwards from any seat. */
    public record StackJson(boolean piled, List<StackedPiece> pieces) {
        static @Nullable StackJson of(Place place) {
            boolean piled = place.ground().spread() == Place.Spread.PILE;
            return place.stack().size() <= (piled ? 1 : 0) ? null : new StackJson(piled, StackedPiece.allOn(place));
        }
    }

    public record PlaceJson(
            String cell,
            double x,
            double y,
            Place.Shape shape,
            Optional<Piece> piece,
            @JsonInclude(Include.NON_EMPTY) String text,
            @JsonInclude(Include.NON_EMPTY) String caption,
            @JsonInclude(Include.NON_EMPTY) Collection<Mark> marks,
            @JsonInclude(Include.NON_EMPTY) Map<String, String> meanings,
            @Nullable String target,
            @Nullable Double width,
            @Nullable Double height,
            @Nullable String colour,
            Optional<View.Line> bar,
            @Nullable StackJson stack) {
        static PlaceJson of(Place place, Scene scene) {
            Place.Ground ground = place.ground();
            Map<String, String> meanings = new TreeMap<>();
            scene.view().meanings().forEach((mark, words) -> {
                if (place.marks().contains(mark)) {
                    meanings.put(mark.name().toLowerCase(Locale.ROOT).replace('_', '-'), words);
                }
            });
            return new PlaceJson(
                    scene.names().apply(place.cell()),
                    place.x(),
                    place.y(),
                    place.shape(),
                    place.piece(),
                    place.text(),
                    place.caption(),
                    place.marks(),
                    meanings,
                    place.target().equals(place.cell()) ? null : scene.names().apply(place.target()),
                    ground.width() == 1 ? null : ground.width(),
                    ground.height() == 1 ? null : ground.height(),
                    ground.colour().isPresent()
                            ? SceneJson.colour(ground.colour().getAsInt())
                            : null,
                    ground.bar(),
                    StackJson.of(place));
        }
    }

    public record AreaJson(List<View.Spot> corners, String colour) {}
}
