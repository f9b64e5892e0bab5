package dev.plyboard.checkers.cursor;

import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.checkers.rules.Checker;
import dev.plyboard.checkers.rules.Position;
import dev.plyboard.checkers.rules.Squares;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Which bit stands for which square. One bit is left unused after every second row, so that a step along a diagonal is
 * the same shift everywhere, and a step off the side lands on no square. The 8x8 board lies in the top left
 * corner of the 10x10 one, so the shifts are constants.
 *
 * <pre>
 *      0   1   2   3   4
 *    5   6   7   8   9  (10)
 *     11  12  13  14  15
 *   16  17  18  19  20  (21)
 *              ...
 *     44  45  46  47  48
 *   49  50  51  52  53
 * </pre>
 */
public final class BitLayout {
    /** The shift for a step down and to the left. The opposite shift goes up and to the right. */
    public static final int LEFT = 5;

    /** The shift for a step down and to the right. */
    public static final int RIGHT = 6;

    private final Squares board;
    private final Point[] points = new Point[Long.SIZE];
    private final long squares;
    private final long topRow;
    private final long bottomRow;

    public BitLayout(Squares board) {
        this.board = board;
        board.all().forEach(square -> points[index(square)] = square);
        squares = where(square -> true);
        topRow = where(square -> board.isFarRow(square, Side.WHITE));
        bottomRow = where(square -> board.isFarRow(square, Side.BLACK));
    }

    /** Every dark square. */
    public long squares() {
        return squares;
    }

    /** The row on which a side's men are crowned. */
    public long farRow(int side) {
        return side == MoveGenerator.BLACK ? bottomRow : topRow;
    }

    public int index(Point square) {
        return ((LEFT + RIGHT) * (board.size() - 1 - square.y()) + square.x()) / 2;
    }

    public Point square(int index) {
        return points[index];
    }

    public long where(Predicate<Point> test) {
        return bits(board.all().stream().filter(test).toList());
    }

    public long bits(List<Point> some) {
        long bits = 0;
        for (Point square : some) {
            bits |= 1L << index(square);
        }
        return bits;
    }

    public long kings(Position position) {
        return bits(position.grid().pointsOf(Checker.BLACK_KING))
                | bits(position.grid().pointsOf(Checker.WHITE_KING));
    }

    Position position(long own, long foe, long kings, Side toMove) {
        Grid<Checker> grid = board.emptyGrid()
                .with(list(own & ~kings), Checker.man(toMove))
                .with(list(own & kings), Checker.king(toMove))
                .with(list(foe & ~kings), Checker.man(toMove.opponent()))
                .with(list(foe & kings), Checker.king(toMove.opponent()));
        return new Position(grid, toMove);
    }

    private List<Point> list(long bits) {
        List<Point> list = new ArrayList<>();
        for (long rest = bits; rest != 0; rest &= rest - 1) {
            list.add(points[Long.numberOfTrailingZeros(rest)]);
        }
        return list;
    }
}
