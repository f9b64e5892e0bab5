package dev.plyboard.engine.workshop;

import dev.plyboard.api.Cell;
import dev.plyboard.api.Side;
import dev.plyboard.api.view.Art;
import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.Paint;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.comparison.Implementation;
import dev.plyboard.engine.scene.Scene;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A drawn position as plain data, with each cell under its name and each paint worked out for the sides. */
record PortableScene(View view, List<Look> sides, Map<String, Art> art, Map<String, List<String>> paths) {
    /** No board is larger, and drawing one that claimed to be would cost the marker its memory. */
    private static final int FARTHEST = 200;

    static PortableScene of(Implementation.Drawn drawn) {
        Scene scene = drawn.scene();
        View named = scene.view()
                .map(place -> new Place(
                        Cell.named(scene.names().apply(place.cell())),
                        place.x(),
                        place.y(),
                        place.ground(),
                        place.stack(),
                        place.text(),
                        place.caption(),
                        place.marks(),
                        Cell.named(scene.names().apply(place.target()))));
        Map<String, Art> art = new TreeMap<>();
        scene.art()
                .forEach((name, piece) -> art.put(
                        name,
                        new Art(
                                piece.glyph(),
                                piece.layers().stream()
                                        .map(layer -> worked(layer, scene.sides()))
                                        .toList())));
        return new PortableScene(named, scene.sides(), art, drawn.paths());
    }

    /** The position, unless it is one that could not be drawn. */
    Optional<Implementation.Drawn> drawn() {
        Stream<Side> owners = Stream.of(
                        view.places().stream()
                                .flatMap(place -> place.stack().stream())
                                .map(Piece::side),
                        view.lines().stream().flatMap(line -> line.owner().stream()),
                        view.counters().stream().flatMap(counter -> counter.side().stream()))
                .flatMap(Function.identity());
        Stream<View.Line> lines = Stream.concat(
                view.lines().stream(), view.places().stream().flatMap(place -> place.ground().bar().stream()));
        Stream<Double> figures = Stream.of(
                        view.places().stream()
                                .flatMap(place -> Stream.of(
                                        place.x(),
                                        place.y(),
                                        place.ground().width(),
                                        place.ground().height())),
                        lines.flatMap(line -> Stream.of(line.x1(), line.y1(), line.x2(), line.y2())),
                        view.labels().stream().flatMap(label -> Stream.of(label.x(), label.y(), label.size())),
                        view.areas().stream()
                                .flatMap(area -> area.corners().stream())
                                .flatMap(spot -> Stream.of(spot.x(), spot.y())))
                .flatMap(Function.identity());
        boolean sound = !view.places().isEmpty()
                && owners.allMatch(side -> side.index() < sides.size())
                && figures.allMatch(figure -> Math.abs(figure) <= FARTHEST);
        return sound
                ? Optional.of(new Implementation.Drawn(new Scene(view, sides, Cell::toString, art), paths))
                : Optional.empty();
    }

    private static Art.Layer worked(Art.Layer layer, List<Look> sides) {
        if (layer instanceof Art.Fill fill) {
            return new Art.Fill(fill.drawing(), worked(fill.paint(), sides));
        } else if (layer instanceof Art.Lines lines) {
            return new Art.Lines(lines.drawing(), lines.width(), worked(lines.paint(), sides));
        }
        return layer instanceof Art.Text text
                ? new Art.Text(text.text(), text.size(), worked(text.paint(), sides))
                : layer;
    }

    private static Paint worked(Paint paint, List<Look> sides) {
        return new WorkshopJson.PaintBySide(
                sides.stream().map(Look::rgb).distinct().collect(Collectors.toMap(rgb -> rgb, paint::on)));
    }
}
