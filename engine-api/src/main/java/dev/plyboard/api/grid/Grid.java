package dev.plyboard.api.grid;

import dev.plyboard.api.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable board of points, each empty or holding a piece. Pieces are immutable values of a few kinds, such as
 * sides. Lists of points come in reading order from the top left. A point off the grid is not empty and holds nothing.
 *
 * <pre>{@code
 * Grid<Side> grid = Grid.<Side>square(9, 9).with(centre, Side.BLACK);
 * boolean breathes = grid.neighbours(centre).stream().anyMatch(grid::isEmpty);
 * }</pre>
 */
public final class Grid<T> extends PieceSets {
    private Grid(Layout layout, Object[] kinds, long[] sets) {
        super(layout, kinds, sets);
    }

    private Grid(Grid<T> old, long[] moved, Point point, int index, int set) {
        super(old, moved, point, index, set);
    }

    private Grid(Layout layout) {
        this(layout, new Object[0], layout.mask);
    }

    /** An empty grid of squares. */
    public static <T> Grid<T> square(int width, int height) {
        return new Grid<>(new Layout(Tiling.SQUARE, Wrap.NONE, width, height, point -> true));
    }

    /** An empty rhombus of hexagons. Each row lies half a cell to the left of the row below. */
    public static <T> Grid<T> hexagonal(int width, int height) {
        return new Grid<>(new Layout(Tiling.HEXAGONAL, Wrap.NONE, width, height, point -> true));
    }

    /** An empty grid cut down to some of these points: the dark squares, a cross, a star. */
    public Grid<T> keeping(Predicate<Point> kept) {
        return new Grid<>(new Layout(layout.tiling, wrap(), width(), height(), kept.and(this::contains)));
    }

    /** This grid and its pieces, with opposite edges joined. Steps, neighbours, rays, lines and floods cross them. */
    public Grid<T> wrapped(Wrap wrap) {
        return new Grid<>(new Layout(layout.tiling, wrap, width(), height(), this::contains), kinds, sets);
    }

    public Wrap wrap() {
        return layout.wrap;
    }

    /** This grid with every point empty. */
    public Grid<T> cleared() {
        return new Grid<>(layout);
    }

    public int width() {
        return layout.width;
    }

    public int height() {
        return layout.height;
    }

    /** The steps to the cells that share an edge with a cell: four for squares, and six for hexagons. */
    public List<Direction> directions() {
        return layout.tiling.directions();
    }

    /** One direction for each straight line through a cell, a square's diagonals included. */
    public List<Direction> axes() {
        return layout.tiling.axes();
    }

    /** Whether a point is on the grid. */
    public boolean contains(Point point) {
        return layout.contains(point);
    }

    @SuppressWarnings("unchecked") // Only with(Point, T) adds kinds.
    public Optional<T> get(Point point) {
        int index = layout.index(point.x(), point.y());
        for (int kind = 0; index >= 0 && kind < kinds.length; kind++) {
            if (hasBit(kind + 1, index)) {
                return Optional.of((T) kinds[kind]);
            }
        }
        return Optional.empty();
    }

    public boolean holds(Point point, T piece) {
        int set = setOf(piece);
        return set > 0 && inSet(set, point.x(), point.y());
    }

    public boolean isEmpty(Point point) {
        return inSet(0, point.x(), point.y());
    }

    public boolean isFull() {
        for (int word = 0; word < layout.words; word++) {
            if (sets[word] != 0) {
                return false;
            }
        }
        return true;
    }

    public List<Point> points() {
        return new PointList(layout, layout.mask, 0);
    }

    public List<Point> emptyPoints() {
        return new PointList(layout, sets, 0);
    }

    /** The empty points as moves, for a game that has other kinds of move too. */
    @SuppressWarnings("unchecked") // Nothing can be added to the list.
    public List<Move> placements() {
        return (List<Move>) (List<? extends Move>) emptyPoints();
    }

    /** The points that hold this kind of piece. */
    public List<Point> pointsOf(T piece) {
        int set = setOf(piece);
        return set > 0 ? new PointList(layout, sets, set * layout.words) : List.of();
    }

    /** The points where a piece stands on this grid or on another, but not on both. */
    public List<Point> changesOf(T piece, Grid<T> other) {
        return layout.sameAs(other.layout)
                ? differingIn(piece, other)
                : Stream.concat(pointsOf(piece).stream(), other.pointsOf(piece).stream())
                        .filter(point -> holds(point, piece) != other.holds(point, piece))
                        .toList();
    }

    public int count(T piece) {
        return pointsOf(piece).size();
    }

    /** This grid with a piece on a point, in place of whatever was there. */
    public Grid<T> with(Point point, T piece) {
        int set = setOf(piece);
        if (set == 0) {
            return with(List.of(point), piece);
        }
        // Made before the grid, whose fields then need no write barriers.
        int index = layout.indexOf(point);
        long[] moved = sets.clone();
        move(moved, layout.words, index, set);
        return new Grid<>(this, moved, point, index, set);
    }

    /** This grid with the same kind of piece on each of these points. */
    public Grid<T> with(Collection<Point> points, T piece) {
        Grid<T> copy = copyKnowing(piece);
        int set = copy.setOf(piece);
        points.forEach(point -> copy.moveToSet(point, set));
        return copy;
    }

    public Grid<T> without(Point point) {
        return without(List.of(point));
    }

    /** This grid with all these points emptied at once. */
    public Grid<T> without(Collection<Point> points) {
        if (points.isEmpty()) {
            return this;
        }
        Grid<T> copy = new Grid<>(layout, kinds, sets.clone());
        points.forEach(point -> copy.moveToSet(point, 0));
        return copy;
    }

    /** The next point in a direction, round a joined edge if need be. It may lie off the grid. */
    public Point step(Point from, Direction direction) {
        return layout.step(from, direction, 1);
    }

    /** The points that share an edge with a point, each once. */
    public List<Point> neighbours(Point point) {
        return layout.neighbours(point);
    }

    /** The points beyond a point in one direction, nearest first, up to the edge or until it has come round. */
    public List<Point> ray(Point from, Direction direction) {
        List<Point> ray = new ArrayList<>();
        Point first = step(from, direction);
        for (Point point = first; contains(point) && !point.equals(from); ) {
            ray.add(point);
            point = step(point, direction);
            if (point.equals(first)) {
                break;
            }
        }
        return Collections.unmodifiableList(ray);
    }

    /** How many pieces of a kind stand in an unbroken run beyond a point, in one direction. */
    public int run(Point from, Direction direction, T piece) {
        if (layout.wrap != Wrap.NONE) {
            return runRoundEdges(from, direction, piece);
        }
        int set = setOf(piece);
        int length = 0;
        while (set > 0
                && inSet(set, from.x() + (length + 1) * direction.dx(), from.y() + (length + 1) * direction.dy())) {
            length++;
        }
        return length;
    }

    private int runRoundEdges(Point from, Direction direction, T piece) {
        return (int) ray(from, direction).stream()
                .takeWhile(point -> holds(point, piece))
                .count();
    }

    /** How long the line is in which a piece on a point lies, or would lie: itself, and its runs both ways. */
    public int lineLength(Point point, Direction axis, T piece) {
        int known = lineThroughLatest(point, axis, piece);
        return known > 0 ? known : measureLine(point, axis, piece);
    }

    private int measureLine(Point point, Direction axis, T piece) {
        int set = setOf(piece);
        int index = layout.index(point.x(), point.y());
        int offset = layout.offset(axis);
        return set > 0 && index >= 0 && offset != 0
                ? runOfBits(set, index, -offset) + 1 + runOfBits(set, index, offset)
                : walkLine(point, axis, piece);
    }

    /** The runs of a line that closes into a ring are the same pieces, which count once. */
    private int walkLine(Point point, Direction axis, T piece) {
        int ahead = run(point, axis, piece);
        boolean isRing = layout.step(point, axis, ahead + 1).equals(point);
        return (isRing ? 0 : run(point, axis.opposite(), piece)) + 1 + ahead;
    }

    /** The unbroken line of like pieces through a point, both ways along an axis. None if the point is empty. */
    public List<Point> lineThrough(Point point, Direction axis) {
        return get(point)
                .map(piece -> {
                    int behind = run(point, axis.opposite(), piece);
                    return IntStream.range(0, lineLength(point, axis, piece))
                            .mapToObj(steps -> layout.step(point, axis, steps - behind))
                            .toList();
                })
                .orElse(List.of());
    }

    /** A point, and all that can be reached from it through neighbours that pass a test. */
    public Set<Point> flood(Point start, Predicate<Point> passable) {
        return layout.flood(start, passable);
    }

    /** The fewest steps from a point to one that passes a test, taking only steps that are open. None if it is cut off. */
    public OptionalInt distance(Point start, BiPredicate<Point, Direction> isOpen, Predicate<Point> isGoal) {
        boolean[] seen = new boolean[width() * height()];
        List<Point> front = List.of(start);
        for (int steps = 0; !front.isEmpty(); steps++) {
            List<Point> further = new ArrayList<>();
            for (Point point : front) {
                if (isGoal.test(point)) {
                    return OptionalInt.of(steps);
                }
                for (Direction direction : directions()) {
                    Point next = step(point, direction);
                    if (contains(next) && !seen[next.y() * width() + next.x()] && isOpen.test(point, direction)) {
                        seen[next.y() * width() + next.x()] = true;
                        further.add(next);
                    }
                }
            }
            front = further;
        }
        return OptionalInt.empty();
    }

    private Grid<T> copyKnowing(T piece) {
        if (setOf(piece) > 0) {
            return new Grid<>(layout, kinds, sets.clone());
        }
        Object[] more = Arrays.copyOf(kinds, kinds.length + 1);
        more[kinds.length] = piece;
        return new Grid<>(layout, more, Arrays.copyOf(sets, sets.length + layout.words));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid<?> that && holdsTheSameAs(that);
    }

    @Override
    public int hashCode() {
        return hashOfPieces();
    }

    @Override
    public String toString() {
        return points().stream()
                .flatMap(point -> get(point).map(piece -> point + "=" + piece).stream())
                .collect(Collectors.joining(" ", width() + "x" + height() + "[", "]"));
    }
}
