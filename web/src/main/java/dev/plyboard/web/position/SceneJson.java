package dev.plyboard.web.position;

import dev.plyboard.api.Side;
import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.web.http.Json;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A {@link Scene} as the page draws it: cells by their names, and sides by their indexes. */
public record SceneJson(
        String surface,
        List<LookJson> sides,
        List<PlaceJson> places,
        List<LineJson> lines,
        List<View.Label> labels,
        List<CounterJson> counters) {

    public static SceneJson of(Scene scene) {
        View view = scene.view();
        return new SceneJson(
                Json.spell(view.surface()),
                scene.sides().stream().map(LookJson::of).toList(),
                view.places().stream().map(place -> PlaceJson.of(place, scene)).toList(),
                view.lines().stream()
                        .map(line -> new LineJson(line.x1(), line.y1(), line.x2(), line.y2(), index(line.owner())))
                        .toList(),
                view.labels(),
                view.counters().stream()
                        .map(counter -> new CounterJson(index(counter.side()), counter.name(), counter.value()))
                        .toList());
    }

    static @Nullable Integer index(Optional<Side> side) {
        return side.map(Side::index).orElse(null);
    }

    private static @Nullable String unlessEmpty(String text) {
        return text.isEmpty() ? null : text;
    }

    public record LookJson(String name, char letter, String form, String colour) {
        static LookJson of(Look look) {
            return new LookJson(
                    look.name(),
                    look.letter(),
                    Json.spell(look.form()),
                    String.format(Locale.ROOT, "#%06x", look.rgb() & 0xFFFFFF));
        }
    }

    public record PieceJson(int side, String kind, @Nullable String symbol) {
        public static PieceJson of(Piece piece) {
            return new PieceJson(piece.side().index(), piece.kind(), unlessEmpty(piece.symbol()));
        }
    }

    public record PlaceJson(
            String cell,
            double x,
            double y,
            String shape,
            @Nullable PieceJson piece,
            @Nullable String text,
            @Nullable String caption,
            @Nullable List<String> marks,
            @Nullable String target) {
        static PlaceJson of(Place place, Scene scene) {
            return new PlaceJson(
                    scene.names().apply(place.cell()),
                    place.x(),
                    place.y(),
                    Json.spell(place.shape()),
                    place.piece().map(PieceJson::of).orElse(null),
                    unlessEmpty(place.text()),
                    unlessEmpty(place.caption()),
                    place.marks().isEmpty()
                            ? null
                            : place.marks().stream().map(Json::spell).toList(),
                    place.target().equals(place.cell()) ? null : scene.names().apply(place.target()));
        }
    }

    public record LineJson(
            double x1,
            double y1,
            double x2,
            double y2,
            @Nullable Integer owner) {}

    public record CounterJson(@Nullable Integer side, String name, String value) {}
}
