package dev.plyboard.gomoku.notation;

import dev.plyboard.api.Cell;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Violation;
import dev.plyboard.api.grid.Coordinates;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.grid.Size;
import java.util.Optional;

/** Points named row first: a letter for the row from the top, then the column's number. {@code A1} is the top left. */
public final class ClassicNotation extends GomokuNotation {
    /** Its letters count our rows, and its numbers our columns. */
    private static final Coordinates NAMES = new Coordinates("ABCDEFGHIJKLMNOPQRSTUVWXYZ");

    private final Size size;

    public ClassicNotation(Size size) {
        this.size = size;
    }

    /** The letter of a row, counted from 0 at the top. */
    public static String rowLetter(int row) {
        return NAMES.column(row);
    }

    @Override
    public String name(Cell cell) {
        Point point = (Point) cell;
        return rowLetter(size.height() - 1 - point.y()) + (point.x() + 1);
    }

    @Override
    protected Optional<Point> point(String text) {
        return NAMES.parse(text).map(turned -> onBoard(new Point(turned.y(), size.height() - 1 - turned.x())));
    }

    @Override
    protected String spelling() {
        return "a row letter and a column number";
    }

    private Point onBoard(Point point) {
        if (point.y() < 0 || point.x() < 0 || point.x() >= size.width()) {
            throw new IllegalMoveException(Violation.of(
                    Violation.OFF_BOARD,
                    "{} is off the board: rows run from A to {}, and columns from 1 to {}",
                    name(point),
                    rowLetter(size.height() - 1),
                    size.width()));
        }
        return point;
    }
}
