package dev.plyboard.api.grid;

import dev.plyboard.api.Move;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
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
public final class Grid<T> {
    private final Layout layout;

    /** Each kind of piece seen so far. */
    private final Object[] kinds;

    /** Sets of points, end to end: the empty ones, then those of each kind. */
    private final long[] sets;

    private Grid(Layout layout, Object[] kinds, long[] sets) {
        this.layout = layout;
        this.kinds = kinds;
        this.sets = sets;
    }

    private Grid(Layout layout) {
        this(layout, new Object[0], layout.mask);
    }

    /** An empty grid of squares. */
    public static <T> Grid<T> square(int width, int height) {
        return new Grid<>(new Layout(Tiling.SQUARE, width, height, point -> true));
    }

    /** An empty rhombus of hexagons. */
    public static <T> Grid<T> hexagonal(int width, int height) {
        return new Grid<>(new Layout(Tiling.HEXAGONAL, width, height, point -> true));
    }

    /** An empty grid cut down to some of these points: the dark squares, a cross, a star. */
    public Grid<T> keeping(Predicate<Point> kept) {
        return new Grid<>(new Layout(layout.tiling, width(), height(), kept.and(this::contains)));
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

    public Tiling tiling() {
        return layout.tiling;
    }

    /** Whether a point is on the grid. */
    public boolean contains(Point point) {
        return layout.contains(point);
    }

    @SuppressWarnings("unchecked") // Only with(Point, T) adds kinds.
    public Optional<T> get(Point point) {
        for (int kind = 0; kind < kinds.length; kind++) {
            if (inSet(kind + 1, point.x(), point.y())) {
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

    public int count(T piece) {
        return pointsOf(piece).size();
    }

    /** This grid with a piece on a point, in place of whatever was there. */
    public Grid<T> with(Point point, T piece) {
        Grid<T> copy = copyKnowing(piece);
        copy.moveToSet(point, copy.setOf(piece));
        return copy;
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

    /** The points that share an edge with a point. */
    public List<Point> neighbours(Point point) {
        return layout.neighbours(point);
    }

    /** The points beyond a point in one direction, nearest first, up to the edge. */
    public List<Point> ray(Point from, Direction direction) {
        List<Point> ray = new ArrayList<>();
        for (Point point = from.step(direction); contains(point); point = point.step(direction)) {
            ray.add(point);
        }
        return Collections.unmodifiableList(ray);
    }

    /** How many pieces of a kind stand in an unbroken run beyond a point, in one direction. */
    public int run(Point from, Direction direction, T piece) {
        int set = setOf(piece);
        int length = 0;
        while (set > 0
                && inSet(set, from.x() + (length + 1) * direction.dx(), from.y() + (length + 1) * direction.dy())) {
            length++;
        }
        return length;
    }

    /** How long the line is in which a piece on a point lies, or would lie: itself, and its runs both ways. */
    public int lineLength(Point point, Direction axis, T piece) {
        int set = setOf(piece);
        int index = layout.index(point.x(), point.y());
        int offset = layout.offset(axis);
        return set > 0 && index >= 0 && offset != 0
                ? runOfBits(set, index, -offset) + 1 + runOfBits(set, index, offset)
                : run(point, axis.opposite(), piece) + 1 + run(point, axis, piece);
    }

    /** The unbroken line of like pieces through a point, both ways along an axis. None if the point is empty. */
    public List<Point> lineThrough(Point point, Direction axis) {
        return get(point)
                .map(piece -> {
                    int behind = run(point, axis.opposite(), piece);
                    return ray(point.step(axis, -behind - 1), axis).subList(0, behind + 1 + run(point, axis, piece));
                })
                .orElse(List.of());
    }

    /** A point, and all that can be reached from it through neighbours that pass a test. */
    public Set<Point> flood(Point start, Predicate<Point> passable) {
        long[] reached = new long[layout.words];
        Queue<Point> queue = new ArrayDeque<>();
        addBit(reached, layout.indexOf(start));
        queue.add(start);
        while (!queue.isEmpty()) {
            for (Point neighbour : neighbours(queue.remove())) {
                if (passable.test(neighbour) && addBit(reached, layout.indexOf(neighbour))) {
                    queue.add(neighbour);
                }
            }
        }
        return new PointList(layout, reached, 0).asSet();
    }

    /** Says whether the bit is new. */
    private static boolean addBit(long[] bits, int index) {
        long before = bits[index >> 6];
        bits[index >> 6] |= 1L << index;
        return bits[index >> 6] != before;
    }

    private int runOfBits(int set, int from, int offset) {
        int length = 0;
        for (int index = from + offset; index >= 0 && index < layout.points.length && hasBit(set, index); length++) {
            index += offset;
        }
        return length;
    }

    private boolean inSet(int set, int x, int y) {
        int index = layout.index(x, y);
        return index >= 0 && hasBit(set, index);
    }

    private boolean hasBit(int set, int index) {
        return (sets[set * layout.words + (index >> 6)] & (1L << index)) != 0;
    }

    /** The number of a kind's set, or 0 if the kind has never been on this grid. */
    private int setOf(Object piece) {
        // Most games have two kinds, both constants, which are found without a loop or a call.
        if (kinds.length == 2 && (kinds[0] == piece || kinds[1] == piece)) {
            return kinds[0] == piece ? 1 : 2;
        }
        return searchSetOf(piece);
    }

    private int searchSetOf(Object piece) {
        for (int kind = 0; kind < kinds.length; kind++) {
            if (kinds[kind].equals(piece)) {
                return kind + 1;
            }
        }
        return 0;
    }

    private Grid<T> copyKnowing(T piece) {
        if (setOf(piece) > 0) {
            return new Grid<>(layout, kinds, sets.clone());
        }
        Object[] more = Arrays.copyOf(kinds, kinds.length + 1);
        more[kinds.length] = piece;
        return new Grid<>(layout, more, Arrays.copyOf(sets, sets.length + layout.words));
    }

    /** Changes this grid, so it is only for a copy that nobody has seen yet. */
    private void moveToSet(Point point, int set) {
        int index = layout.indexOf(point);
        for (int word = index >> 6; word < sets.length; word += layout.words) {
            sets[word] &= ~(1L << index);
        }
        sets[set * layout.words + (index >> 6)] |= 1L << index;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Grid<?> that) || !layout.sameAs(that.layout) || !sameSet(0, that, 0)) {
            return false;
        }
        for (int kind = 0; kind < kinds.length; kind++) {
            int theirs = that.setOf(kinds[kind]);
            if (theirs > 0
                    ? !sameSet(kind + 1, that, theirs)
                    : !new PointList(layout, sets, (kind + 1) * layout.words).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    private boolean sameSet(int mine, Grid<?> that, int theirs) {
        int words = layout.words;
        return Arrays.equals(sets, mine * words, (mine + 1) * words, that.sets, theirs * words, (theirs + 1) * words);
    }

    /** A sum over the kinds on the grid, since equal grids may have met their kinds in another order. */
    @Override
    public int hashCode() {
        long sum = 0;
        for (int kind = 0; kind < kinds.length; kind++) {
            long hash = 0;
            for (int word = 0; word < layout.words; word++) {
                hash = (hash + sets[(kind + 1) * layout.words + word]) * 0x9E3779B97F4A7C15L;
                hash ^= hash >>> 29;
            }
            sum += hash * (2L * (kinds[kind] instanceof Enum<?> named ? named.ordinal() : kinds[kind].hashCode()) + 1);
        }
        return Long.hashCode(sum);
    }

    @Override
    public String toString() {
        return points().stream()
                .flatMap(point -> get(point).map(piece -> point + "=" + piece).stream())
                .collect(Collectors.joining(" ", width() + "x" + height() + "[", "]"));
    }
}
