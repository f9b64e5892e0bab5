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
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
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

    private static final int LONGEST_TEXT = 200;
    private static final int MOST_CHARACTERS = 50_000;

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
                        lines().flatMap(line -> line.owner().stream()),
                        view.counters().stream().flatMap(counter -> counter.side().stream()))
                .flatMap(Function.identity());

        Stream<Double> figures = Stream.of(
                        view.places().stream()
                                .flatMap(place -> Stream.of(
                                        place.x(),
                                        place.y(),
                                        place.ground().width(),
                                        place.ground().height())),
                        lines().flatMap(line -> Stream.of(line.x1(), line.y1(), line.x2(), line.y2())),
                        view.labels().stream().flatMap(label -> Stream.of(label.x(), label.y(), label.size())),
                        view.areas().stream()
                                .flatMap(area -> area.corners().stream())
                                .flatMap(spot -> Stream.of(spot.x(), spot.y())))
                .flatMap(Function.identity());
        boolean sound = !view.places().isEmpty()
                && owners.allMatch(side -> side.index() < sides.size())
                && figures.allMatch(figure -> Math.abs(figure) <= FARTHEST)
                && texts().allMatch(text -> text.length() <= LONGEST_TEXT)
                && characters() <= MOST_CHARACTERS;
        return sound
                ? Optional.of(new Implementation.Drawn(new Scene(view, sides, Cell::toString, art), paths))
                : Optional.empty();
    }

    private Stream<String> texts() {
        return Stream.of(
                        view.places().stream()
                                .flatMap(place -> place.stack().stream())
                                .map(Piece::kind),
                        view.labels().stream().map(View.Label::text),
                        view.counters().stream().flatMap(counter -> Stream.of(counter.name(), counter.value())),
                        sides.stream().map(Look::name))
                .flatMap(Function.identity());
    }

    /** Roughly how many characters a terminal writes for it: all that it covers, with each cell as wide as the widest. */
    private double characters() {
        List<View.Spot> all = new ArrayList<>();
        view.labels().forEach(label -> all.add(new View.Spot(label.x(), label.y())));
        view.places().forEach(place -> all.add(new View.Spot(place.x(), place.y())));
        double covered = view.places().stream()
                .mapToDouble(place -> Math.max(1, Math.abs(place.ground().width()))
                        * Math.max(1, Math.abs(place.ground().height())))
                .sum();
        for (View.Line line : lines().toList()) {
            all.addAll(List.of(new View.Spot(line.x1(), line.y1()), new View.Spot(line.x2(), line.y2())));
            covered += Math.hypot(line.x2() - line.x1(), line.y2() - line.y1());
        }
        for (View.Area area : view.areas()) {
            all.addAll(area.corners());
            covered += span(area.corners());
        }
        int widest = view.places().stream().mapToInt(this::width).max().orElse(0);
        return (covered + span(all)) * (widest + 1);
    }

    private int width(Place place) {
        return place.text().length()
                + place.caption().length()
                + place.stack().stream()
                        .mapToInt(piece -> Math.max(
                                Math.max(1, piece.symbol().length()),
                                Optional.ofNullable(art.get(piece.art()))
                                        .map(drawn -> drawn.glyph().length())
                                        .orElse(0)))
                        .sum();
    }

    /** The cells of the smallest rectangle round some spots. */
    private static double span(List<View.Spot> spots) {
        DoubleSummaryStatistics across =
                spots.stream().mapToDouble(View.Spot::x).summaryStatistics();
        DoubleSummaryStatistics down = spots.stream().mapToDouble(View.Spot::y).summaryStatistics();
        return (across.getMax() - across.getMin() + 1) * (down.getMax() - down.getMin() + 1);
    }

    private Stream<View.Line> lines() {
        return Stream.concat(
                view.lines().stream(), view.places().stream().flatMap(place -> place.ground().bar().stream()));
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
