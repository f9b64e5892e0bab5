package dev.plyboard.api.view;

import dev.plyboard.api.Cell;
import dev.plyboard.api.Side;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Everything to draw for one board, in the units of {@link Place}.
 *
 * <pre>{@code
 * View.of(places).counting(Side.BLACK, "captures", 3).marked(Mark.FORBIDDEN, List.of(ko));
 * }</pre>
 */
public record View(Surface surface, List<Place> places, List<Line> lines, List<Label> labels, List<Counter> counters) {
    public View {
        places = List.copyOf(places);
        lines = List.copyOf(lines);
        labels = List.copyOf(labels);
        counters = List.copyOf(counters);
    }

    /** What lies under the cells, as in {@code view.on(Surface.FELT)}. */
    public enum Surface {
        WOOD,
        PAPER,
        FELT,
        /** Like paper, but a terminal prints the bare letters one space apart, with no colour, marks or frame. */
        TEXT
    }

    /** A line under the pieces, such as {@code Line.of(0, 0, 8, 0)}. One with an owner is a goal in that colour. */
    public record Line(double x1, double y1, double x2, double y2, Optional<Side> owner) {
        public static Line of(double x1, double y1, double x2, double y2) {
            return new Line(x1, y1, x2, y2, Optional.empty());
        }
    }

    /** Text centred on a spot beside the cells, such as {@code new Label("a", 0, 8)}. */
    public record Label(String text, double x, double y) {}

    /** A figure beside the board, such as {@code new Counter(Optional.of(Side.WHITE), "komi", "7.5")}. */
    public record Counter(Optional<Side> side, String name, String value) {}

    /** These places on wood. */
    public static View of(List<Place> places) {
        return new View(Surface.WOOD, places, List.of(), List.of(), List.of());
    }

    public View on(Surface other) {
        return new View(other, places, lines, labels, counters);
    }

    /** The same view with more lines. */
    public View lined(List<Line> more) {
        return new View(surface, places, join(lines, more), labels, counters);
    }

    /** The same view with more labels. */
    public View labelled(List<Label> more) {
        return new View(surface, places, lines, join(labels, more), counters);
    }

    /** The same view with one more figure for a side. */
    public View counting(Side side, String name, Object value) {
        return counting(new Counter(Optional.of(side), name, value.toString()));
    }

    public View counting(Counter counter) {
        return new View(surface, places, lines, labels, join(counters, List.of(counter)));
    }

    /** The same view with a mark on these cells. Cells that it lacks are passed over. */
    public View marked(Mark mark, Collection<? extends Cell> cells) {
        Set<Cell> wanted = Set.copyOf(cells);
        return wanted.isEmpty() ? this : map(place -> wanted.contains(place.cell()) ? place.marked(mark) : place);
    }

    /** The same view with each place changed. */
    public View map(UnaryOperator<Place> change) {
        return new View(surface, places.stream().map(change).toList(), lines, labels, counters);
    }

    private static <T> List<T> join(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
