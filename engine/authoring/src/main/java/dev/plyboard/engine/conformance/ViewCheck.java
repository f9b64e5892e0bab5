package dev.plyboard.engine.conformance;

import static dev.plyboard.engine.conformance.Requirement.VIEW;

import dev.plyboard.api.Cell;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Presentation;
import dev.plyboard.api.view.Art;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.Place.Shape;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.text.Spelling;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** A view can be drawn: each cell once and clear of the others, and each piece with a look and with the art it names. */
record ViewCheck(ObservedBoard<?, ?> now, Presentation<?, ?> shown, View view) {
    private static final Set<Shape> SQUARE = Set.of(Shape.SQUARE, Shape.DARK_SQUARE, Shape.TILE, Shape.TRAY);

    /** Places may come this much of their usual distance together, as their pieces do not fill them. */
    private static final double NEAREST = 0.85;

    /** An edge lies between cells, and needs only to be so far from the centre of any other place to be clicked. */
    private static final double EDGE_CLEARANCE = 0.25;

    void examine() {
        now.require(VIEW, !view.places().isEmpty(), "the view has no places");
        examineCells();
        examineOverlaps();
        examineSides();
        examineArt();
    }

    private void examineCells() {
        Set<Cell> cells = new HashSet<>();
        Set<String> names = new HashSet<>();
        for (Place place : view.places()) {
            String name = name(place);
            double width = place.ground().width();
            double height = place.ground().height();
            now.require(VIEW, cells.add(place.cell()), "the view draws {} twice", name);
            now.require(VIEW, !name.isEmpty() && names.add(name), "the name '{}' does not tell cells apart", name);
            now.require(VIEW, Double.isFinite(place.x() + place.y()), "{} is drawn at no finite spot", name);
            now.require(VIEW, width > 0 && height > 0 && Double.isFinite(width + height), "{} has no size", name);
            boolean barred = place.shape() != Shape.EDGE || place.ground().bar().isPresent();
            now.require(VIEW, barred, "{} is an edge with no ends; make it with Place.edge or Place.wall", name);
        }
        for (Cell cell : now.outcome().map(Outcome::cells).orElse(List.of())) {
            now.require(VIEW, cells.contains(cell), "the outcome marks {}, which the view lacks", cell);
        }
    }

    /** Goes from left to right, and compares each place only with those that begin before it ends. */
    private void examineOverlaps() {
        List<Place> places = view.places().stream()
                .sorted(Comparator.comparingDouble(ViewCheck::left))
                .toList();
        for (int first = 0; first < places.size(); first++) {
            Place one = places.get(first);
            double right = left(one) + one.ground().width();
            for (int next = first + 1; next < places.size() && left(places.get(next)) < right; next++) {
                Place other = places.get(next);
                if (overlap(one, other)) {
                    throw now.fault(
                            VIEW,
                            "{} is drawn on top of another cell: at ({}, {}) it overlaps {} at ({}, {})",
                            name(other),
                            other.x(),
                            other.y(),
                            name(one),
                            one.x(),
                            one.y());
                }
            }
        }
    }

    private void examineSides() {
        int sides = now.game().sides().size();
        Stream.of(
                        pieces().map(Piece::side),
                        view.lines().stream().flatMap(line -> line.owner().stream()),
                        view.counters().stream().flatMap(counter -> counter.side().stream()),
                        shown.bottom().stream())
                .flatMap(shownSides -> shownSides)
                .forEach(side -> now.require(
                        VIEW, side.index() < sides, "the view shows side {}, which has no look", side.index() + 1));
    }

    private void examineArt() {
        Map<String, Art> art = Scene.of(view, shown).art();
        for (String name : pieces().map(Piece::art).distinct().toList()) {
            Art named = art.get(name);
            if (named != null) {
                now.require(VIEW, !named.glyph().isBlank(), "the art '{}' has no glyph for the terminal", name);
                now.require(VIEW, !named.layers().isEmpty(), "the art '{}' has no layer to draw", name);
            } else if (!name.isEmpty()) {
                throw now.fault(
                        VIEW,
                        "a piece names the art '{}', which art() lacks; it has {}",
                        name,
                        new TreeSet<>(art.keySet()));
            }
        }
    }

    private Stream<Piece> pieces() {
        return view.places().stream().flatMap(place -> place.stack().stream());
    }

    private String name(Place place) {
        return Spelling.normalise(shown.notation().name(place.cell()));
    }

    private static double left(Place place) {
        return place.x() - place.ground().width() / 2;
    }

    private static boolean overlap(Place one, Place other) {
        double across = Math.abs(one.x() - other.x());
        double down = Math.abs(one.y() - other.y());
        if (one.shape() == Shape.EDGE || other.shape() == Shape.EDGE) {
            return across < EDGE_CLEARANCE && down < EDGE_CLEARANCE;
        }
        across /= (one.ground().width() + other.ground().width()) / 2;
        down /= (one.ground().height() + other.ground().height()) / 2;
        return across < NEAREST
                && down < NEAREST
                && (SQUARE.contains(one.shape())
                        || SQUARE.contains(other.shape())
                        || Math.hypot(across, down) < NEAREST);
    }
}
