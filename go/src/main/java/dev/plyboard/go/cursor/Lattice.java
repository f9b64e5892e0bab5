package dev.plyboard.go.cursor;

import dev.plyboard.api.Side;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import java.util.List;

/**
 * The points of a board as indexes into flat arrays. A frame of edge points surrounds the board, so that no step to a
 * neighbour needs a test. One column of it serves both sides:
 *
 * <pre>
 *   12 13 14 15 16       #  #  #  #  #
 *    8  9 10 11          #  A2 B2 C2
 *    4  5  6  7          #  A1 B1 C1
 *    0  1  2  3          #  #  #  #
 * </pre>
 */
public final class Lattice {
    private final Grid<Side> empty;
    private final int stride;
    private final long[] keys;

    /** The lattice of a grid's shape. */
    public Lattice(Grid<Side> shape) {
        empty = shape.cleared();
        stride = shape.width() + 1;
        keys = new Dice(stride).longs(2L * length()).toArray();
    }

    public Grid<Side> emptyGrid() {
        return empty;
    }

    /** The step from a point to the one above it. */
    public int stride() {
        return stride;
    }

    /** How long an array must be to hold every point and edge. */
    public int length() {
        return stride * (empty.height() + 2) + 1;
    }

    public int area() {
        return empty.width() * empty.height();
    }

    public int index(Point point) {
        return (point.y() + 1) * stride + point.x() + 1;
    }

    public Point point(int index) {
        return new Point(index % stride - 1, index / stride - 1);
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
