package dev.plyboard.go.cursor;

import dev.plyboard.api.Side;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import java.util.Arrays;
import java.util.List;

/**
 * The points of a board as indexes into flat arrays. A frame of edge points surrounds the board, so that no step to a
 * neighbour needs a test:
 *
 * <pre>
 *   159 160 161 162 ...      #  #  #  #
 *   106 107 108 109 ...      #  A2 B2 #
 *    53  54  55  56 ...      #  A1 B1 #
 *     0   1   2   3 ...      #  #  #  #
 * </pre>
 */
public final class Lattice {
    /**
     * The step from a point to the one above it: room for the widest board and one edge. As it is a constant, the JIT
     * compiler checks an array's bounds once for all four neighbours.
     */
    public static final int ROW = 53;

    private final Grid<Side> empty;
    private final long[] keys;

    /** The lattice of a grid's shape. */
    public Lattice(Grid<Side> shape) {
        empty = shape.cleared();
        keys = new long[2 * length()];
        Dice dice = new Dice(1);
        Arrays.setAll(keys, key -> dice.nextLong());
    }

    public Grid<Side> emptyGrid() {
        return empty;
    }

    /** How long an array must be to hold every point and edge. */
    public int length() {
        return ROW * (empty.height() + 2) + 1;
    }

    public int area() {
        return empty.width() * empty.height();
    }

    public int index(Point point) {
        return (point.y() + 1) * ROW + point.x() + 1;
    }

    public Point point(int index) {
        return new Point(index % ROW - 1, index / ROW - 1);
    }

    /** The Zobrist key of a stone. A board's hash is the exclusive-or of the keys of its stones. */
    long key(int index, int colour) {
        return keys[2 * index + colour];
    }

    long hash(Grid<Side> grid) {
        long hash = 0;
        for (Side side : List.of(Side.BLACK, Side.WHITE)) {
            for (Point stone : grid.pointsOf(side)) {
                hash ^= key(index(stone), side.index());
            }
        }
        return hash;
    }
}
