package dev.plyboard.gomoku.cursor;

import dev.plyboard.api.Move;
import dev.plyboard.api.cursor.Cursor;
import dev.plyboard.api.cursor.Cursors;
import dev.plyboard.gomoku.rules.GomokuBoard;
import dev.plyboard.gomoku.rules.GomokuRules;
import dev.plyboard.gomoku.rules.Opening;
import dev.plyboard.gomoku.variant.Renju;
import dev.plyboard.gomoku.variant.Replace;
import java.util.Optional;

/**
 * A cursor for each variant, on every board size. The few moves of the Taraguchi opening run on the rules, as does a
 * new variant until it is listed here.
 */
public record GomokuCursors(GomokuRules rules) implements Cursors<GomokuBoard, Move> {

    @Override
    public Optional<Cursor<GomokuBoard, Move>> cursorAt(GomokuBoard board) {
        if (board.stage().isTaraguchi()) {
            return Optional.empty();
        }
        return ofVariant(board)
                .map(stones ->
                        board.opening().equals(Opening.NONE) ? stones : new Swap2Cursor(stones, board.opening()));
    }

    private Optional<StoneCursor> ofVariant(GomokuBoard board) {
        if (rules instanceof Renju renju) {
            return Optional.of(new RenjuCursor(renju, board));
        } else if (rules instanceof Replace race) {
            return Optional.of(new ReplaceCursor(race, board));
        }
        return WinningRow.of(rules).map(winningRow -> new RowCursor(rules, board, winningRow));
    }
}
