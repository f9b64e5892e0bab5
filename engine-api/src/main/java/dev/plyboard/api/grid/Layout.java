package dev.plyboard.api.grid;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The points of a grid and how they touch, shared by all the grids of a game. A point's index, which is its bit in a
 * set of points, counts in reading order from the top left. After each row comes one index that is never used, so a
 * walk by single steps meets a clear bit where it would run into the next row.
 */
final class Layout {
    private static final int LONGEST_SIDE = 256;

    final Tiling tiling;
    final Wrap wrap;
    final int width;
    final int height;
    final int words;
    final long[] mask;
    final Point[] points;
    private final int stride;

    /** Filled on demand. The lists are immutable, so threads that race merely repeat the work. */
    private final @Nullable List<?>[] neighbours;

    Layout(Tiling tiling, Wrap wrap, int width, int height, Predicate<Point> kept) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) {
            throw new IllegalArgumentException(
                    "a grid's sides run from 1 to " + LONGEST_SIDE + ", not " + width + "x" + height);
        }
        this.tiling = tiling;
        this.wrap = wrap;
        this.width = width;
        this.height = height;
        stride = width + 1;
        points = new Point[stride * height];
        words = (points.length + Long.SIZE - 1) / Long.SIZE;
        mask = new long[words];
        neighbours = new List<?>[points.length];
        for (int index = 0; index < points.length; index++) {
            points[index] = new Point(index % stride, height - 1 - index / stride);
            mask[index >> 6] |= index % stride < width && kept.test(points[index]) ? 1L << index : 0;
        }
    }

    /** The index of a spot within the bounding rectangle, else -1. */
    int index(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height ? (height - 1 - y) * stride + x : -1;
    }

    /** What a step adds to an index, or 0 if the grid wraps or the step is long enough to jump the gap between rows. */
    int offset(Direction step) {
        return wrap == Wrap.NONE && step.dx() >= -1 && step.dx() <= 1 ? step.dx() - step.dy() * stride : 0;
    }

    Point step(Point from, Direction direction, int steps) {
        int x = from.x() + direction.dx() * steps;
        int y = from.y() + direction.dy() * steps;
        return new Point(
                wrap.joinsLeftAndRight() ? Math.floorMod(x, width) : x,
                wrap.joinsTopAndBottom() ? Math.floorMod(y, height) : y);
    }

    boolean contains(Point point) {
        int index = index(point.x(), point.y());
        return index >= 0 && (mask[index >> 6] & (1L << index)) != 0;
    }

    int indexOf(Point point) {
        int index = index(point.x(), point.y());
        if (index < 0 || (mask[index >> 6] & (1L << index)) == 0) {
            throw offTheGrid(point);
        }
        return index;
    }

    private IllegalArgumentException offTheGrid(Point point) {
        return new IllegalArgumentException(point + " is off the " + width + "x" + height + " grid");
    }

    @SuppressWarnings("unchecked") // Only this method fills the array.
    List<Point> neighbours(Point point) {
        int index = indexOf(point);
        List<?> known = neighbours[index];
        if (known == null) {
            known = List.copyOf(tiling.directions().stream()
                    .map(direction -> step(point, direction, 1))
                    .filter(next -> contains(next) && !next.equals(point))
                    .distinct()
                    .toList());
            neighbours[index] = known;
        }
        return (List<Point>) known;
    }

    Set<Point> flood(Point start, Predicate<Point> passable) {
        long[] reached = new long[words];
        Queue<Point> queue = new ArrayDeque<>();
        addBit(reached, indexOf(start));
        queue.add(start);
        while (!queue.isEmpty()) {
            for (Point neighbour : neighbours(queue.remove())) {
                if (passable.test(neighbour) && addBit(reached, indexOf(neighbour))) {
                    queue.add(neighbour);
                }
            }
        }
        return new PointList(this, reached, 0).asSet();
    }

    /** Says whether the bit is new. */
    private static boolean addBit(long[] bits, int index) {
        long before = bits[index >> 6];
        bits[index >> 6] |= 1L << index;
        return bits[index >> 6] != before;
    }

    boolean sameAs(Layout other) {
        return this == other
                || (tiling == other.tiling
                        && wrap == other.wrap
                        && width == other.width
                        && height == other.height
                        && Arrays.equals(mask, other.mask));
    }
}
