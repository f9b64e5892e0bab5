package dev.plyboard.api.view;

import dev.plyboard.api.Cell;
import dev.plyboard.api.Side;
import dev.plyboard.api.Totals;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Everything to draw for one board, in the units of {@link Place}.
 *
 * <pre>{@code
 * View.of(places).withCounter(Side.BLACK, "captures", 3).withMark(Mark.FORBIDDEN, List.of(ko));
 * }</pre>
 *
 * @param meanings the game's own words for some marks, which a legend shows
 */
public record View(
        Surface surface,
        List<Area> areas,
        List<Place> places,
        List<Line> lines,
        List<Label> labels,
        List<Counter> counters,
        Map<Mark, String> meanings) {

    public View {
        areas = List.copyOf(areas);
        places = List.copyOf(places);
        lines = List.copyOf(lines);
        labels = List.copyOf(labels);
        counters = List.copyOf(counters);
        meanings = Map.copyOf(meanings);
    }

    /** A view whose marks mean what they usually do. */
    public View(
            Surface surface,
            List<Area> areas,
            List<Place> places,
            List<Line> lines,
            List<Label> labels,
            List<Counter> counters) {
        this(surface, areas, places, lines, labels, counters, Map.of());
    }

    /** What lies under the cells, as in {@code view.withSurface(Surface.FELT)}. */
    public enum Surface {
        WOOD,
        PAPER,
        FELT,
        /** Like paper, but a terminal prints the bare letters one space apart, with no colour, marks or frame. */
        TEXT
    }

    /** A line under the pieces, such as {@code Line.of(0, 0, 8, 0)}. One with an owner is a goal in that colour. */
    public record Line(double x1, double y1, double x2, double y2, Optional<Side> owner) {
        public Line {}

        public static Line of(double x1, double y1, double x2, double y2) {
            return new Line(x1, y1, x2, y2, Optional.empty());
        }

        /** A dot, which is a line of no length. It lies over the bars that meet there. */
        public static Line dot(double x, double y) {
            return of(x, y, x, y);
        }

        public boolean isDot() {
            return x1 == x2 && y1 == y2;
        }

        public Line withOwner(Side side) {
            return new Line(x1, y1, x2, y2, Optional.of(side));
        }
    }

    /**
     * Text centred on a spot beside or between the cells, such as {@code new Label("a", 0, 8)}.
     *
     * @param size as a multiple of a coordinate's, which is about a third of a cell high
     */
    public record Label(String text, double x, double y, double size) {
        public Label(String text, double x, double y) {
            this(text, x, y, 1);
        }
    }

    /** A spot on the board, such as {@code new Spot(4, 4.5)}. */
    public record Spot(double x, double y) {}

    /** A polygon under the cells and lines, coloured as {@code 0xRRGGBB}: {@code Area.box(0, 4, 8, 5, 0xBFD9E8)}. */
    public record Area(List<Spot> corners, int rgb) {
        public Area {
            corners = List.copyOf(corners);
            if (corners.size() < 3) {
                throw new IllegalArgumentException("an area needs three corners or more, not " + corners.size());
            }
        }

        public static Area box(double left, double top, double right, double bottom, int rgb) {
            return new Area(
                    List.of(new Spot(left, top), new Spot(right, top), new Spot(right, bottom), new Spot(left, bottom)),
                    rgb);
        }
    }

    /** A figure beside the board, as made by {@code view.withCounter(Side.WHITE, "komi", 7.5)}. */
    public record Counter(Optional<Side> side, String name, String value) {
        public Counter {}
    }

    /** Nothing but dice on felt, in the second side's colour, which is usually white. */
    public static View ofDice(int... faces) {
        return of(List.of())
                .withSurface(Surface.FELT)
                .withDice(Side.SECOND, IntStream.of(faces).boxed().toList());
    }

    /** These places on wood. */
    public static View of(List<Place> places) {
        return new View(Surface.WOOD, List.of(), places, List.of(), List.of(), List.of());
    }

    public View withSurface(Surface other) {
        return new View(other, areas, places, lines, labels, counters, meanings);
    }

    /** The same view with more places, such as edges and trays. */
    public View withPlaces(List<Place> more) {
        return new View(surface, areas, join(places, more), lines, labels, counters, meanings);
    }

    /** The same view with a row of a side's {@linkplain Die dice} under all that it has so far. */
    public View withDice(Side side, List<Integer> faces) {
        double left = places.stream().mapToDouble(Place::x).min().orElse(0);
        double y = places.stream()
                .mapToDouble(place -> place.y() + place.ground().height() / 2 + 1)
                .max()
                .orElse(0);
        return withPlaces(IntStream.range(0, faces.size())
                .mapToObj(die -> Place.of(
                                Cell.named("die-" + (side.index() + 1) + "-" + (die + 1)),
                                left + die,
                                y,
                                Place.Shape.TILE)
                        .withPiece(Die.showing(side, faces.get(die))))
                .toList());
    }

    /** The same view with more areas, each painted over those before it. */
    public View withAreas(List<Area> more) {
        return new View(surface, join(areas, more), places, lines, labels, counters, meanings);
    }

    /** The same view with an area whose corners are the centres of these cells. */
    public View withAreaThrough(List<? extends Cell> corners, int rgb) {
        List<Spot> spots = corners.stream()
                .map(this::placeOf)
                .map(place -> new Spot(place.x(), place.y()))
                .toList();
        return withAreas(List.of(new Area(spots, rgb)));
    }

    /** The same view with more lines. */
    public View withLines(List<Line> more) {
        return new View(surface, areas, places, join(lines, more), labels, counters, meanings);
    }

    /** The same view with a line along each of these routes, straight from each of its cells to the next. */
    public View withLinesThrough(Collection<? extends List<? extends Cell>> routes) {
        List<Line> more = new ArrayList<>();
        for (List<? extends Cell> route : routes) {
            for (int next = 1; next < route.size(); next++) {
                Place from = placeOf(route.get(next - 1));
                Place to = placeOf(route.get(next));
                more.add(Line.of(from.x(), from.y(), to.x(), to.y()));
            }
        }
        return withLines(more);
    }

    /** The same view with more labels. */
    public View withLabels(List<Label> more) {
        return new View(surface, areas, places, lines, join(labels, more), counters, meanings);
    }

    /** The same view with one more figure for a side. */
    public View withCounter(Side side, String name, Object value) {
        return with(new Counter(Optional.of(side), name, value.toString()));
    }

    /** The same view with one more figure for every side. */
    public View withCounters(String name, Totals values) {
        View view = this;
        for (int side = 0; side < values.bySide().size(); side++) {
            view = view.withCounter(Side.of(side), name, values.get(Side.of(side)));
        }
        return view;
    }

    /** The same view with one more figure that belongs to no side. */
    public View withCounter(String name, Object value) {
        return with(new Counter(Optional.empty(), name, value.toString()));
    }

    /** The same view with a mark on these cells. Cells that it lacks are passed over. */
    public View withMark(Mark mark, Collection<? extends Cell> cells) {
        Set<Cell> wanted = Set.copyOf(cells);
        return wanted.isEmpty() ? this : map(place -> wanted.contains(place.cell()) ? place.withMark(mark) : place);
    }

    /** The same view with the game's own words for a mark: {@code view.withMeaning(Mark.FOUND, "liberties")}. */
    public View withMeaning(Mark mark, String words) {
        Map<Mark, String> all = new HashMap<>(meanings);
        all.put(mark, words);
        return new View(surface, areas, places, lines, labels, counters, all);
    }

    /** The same view with each place changed. */
    public View map(UnaryOperator<Place> change) {
        return new View(surface, areas, places.stream().map(change).toList(), lines, labels, counters, meanings);
    }

    private View with(Counter counter) {
        return new View(surface, areas, places, lines, labels, join(counters, List.of(counter)), meanings);
    }

    private Place placeOf(Cell cell) {
        return places.stream()
                .filter(place -> place.cell().equals(cell))
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException("a line or area runs through " + cell + ", which is not drawn"));
    }

    private static <T> List<T> join(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
