package dev.plyboard.web.position;

import dev.plyboard.api.Side;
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
import java.util.OptionalInt;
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

    private static @Nullable String unlessEmpty(String text) {
        return text.isEmpty() ? null : text;
    }

    public record LookJson(String name, char letter, Look.Form form, String colour) {
        static LookJson of(Look look) {
            return new LookJson(look.name(), look.letter(), look.form(), SceneJson.colour(look.rgb()));
        }
    }

    public record PieceJson(
            Side side,
            String kind,
            @Nullable String symbol,
            @Nullable String art,
            OptionalInt rotation) {
        public static PieceJson of(Piece piece) {
            return new PieceJson(
                    piece.side(),
                    piece.kind(),
                    unlessEmpty(piece.symbol()),
                    unlessEmpty(piece.art()),
                    piece.rotation());
        }
    }

    /** The pieces of a place that holds several, or holds them in a row. A pile rises upwards from any seat. */
    public record StackJson(boolean piled, List<StackedJson> pieces) {
        static @Nullable StackJson of(Place place) {
            boolean piled = place.ground().spread() == Place.Spread.PILE;
            return place.stack().size() <= (piled ? 1 : 0)
                    ? null
                    : new StackJson(
                            piled,
                            StackedPiece.allOn(place).stream()
                                    .map(one ->
                                            new StackedJson(PieceJson.of(one.piece()), one.dx(), one.dy(), one.scale()))
                                    .toList());
        }
    }

    public record StackedJson(PieceJson piece, double x, double y, double scale) {}

    public record PlaceJson(
            String cell,
            double x,
            double y,
            Place.Shape shape,
            @Nullable PieceJson piece,
            @Nullable String text,
            @Nullable String caption,
            @Nullable Collection<Mark> marks,
            @Nullable Map<String, String> meanings,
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
                    place.piece().map(PieceJson::of).orElse(null),
                    unlessEmpty(place.text()),
                    unlessEmpty(place.caption()),
                    place.marks().isEmpty() ? null : place.marks(),
                    meanings.isEmpty() ? null : meanings,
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
