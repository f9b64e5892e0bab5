package dev.plyboard.go.notation;

import dev.plyboard.api.Cell;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.Notation;
import dev.plyboard.api.Pass;
import dev.plyboard.api.Violation;
import dev.plyboard.api.grid.Coordinates;
import dev.plyboard.api.grid.Point;
import dev.plyboard.go.rules.GoBoard;

/** Points as the Go Text Protocol names them, such as {@code Q16}, and {@code pass}. */
public final class GoNotation implements Notation<GoBoard, Move> {
    /** There is no column I, which looks too much like J. */
    public static final Coordinates COORDINATES = new Coordinates("ABCDEFGHJKLMNOPQRSTUVWXYZ");

    @Override
    public String write(GoBoard board, Move move) {
        return move instanceof Point point ? name(point) : move.toString();
    }

    @Override
    public Move read(GoBoard board, String text) {
        if (text.equalsIgnoreCase(Pass.PASS.toString())) {
            return Pass.PASS;
        }
        return COORDINATES.parse(text).orElseThrow(() -> new IllegalMoveException(malformed(board, text)));
    }

    @Override
    public String name(Cell cell) {
        return COORDINATES.name((Point) cell);
    }

    private Violation malformed(GoBoard board, String text) {
        if (Coordinates.STANDARD.parse(text).isPresent()) {
            return Violation.of(Violation.MALFORMED, "'{}' is not a point: Go has no column I, so J follows H", text);
        }
        String example = name(new Point(board.grid().width() / 2, board.grid().height() / 2));
        return Violation.of(Violation.MALFORMED, "'{}' is not a move; type a point such as {}, or pass", text, example);
    }
}
