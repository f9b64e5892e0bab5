package dev.plyboard.gomoku.cursor;

import dev.plyboard.api.Move;
import dev.plyboard.api.cursor.Cursor;
import dev.plyboard.api.cursor.Cursors;
import dev.plyboard.gomoku.rules.GomokuBoard;
import dev.plyboard.gomoku.rules.GomokuRules;
import dev.plyboard.gomoku.rules.Stage;
import dev.plyboard.gomoku.rules.variant.Caro;
import dev.plyboard.gomoku.rules.variant.Freestyle;
import dev.plyboard.gomoku.rules.variant.Renju;
import dev.plyboard.gomoku.rules.variant.Replace;
import dev.plyboard.gomoku.rules.variant.Standard;
import java.util.Optional;

/** A cursor for each variant, on every board size. A new variant runs on its rules until it is listed here. */
public final class GomokuCursors implements Cursors<GomokuBoard, Move> {
    private final GomokuRules rules;

    public GomokuCursors(GomokuRules rules) {
        this.rules = rules;
    }

    @Override
    public Optional<Cursor<GomokuBoard, Move>> cursorAt(GomokuBoard board) {
        return ofVariant(board)
                .map(stones -> board.stage() == Stage.PLAY ? stones : new Swap2Cursor(stones, board.stage()));
    }

    private Optional<StoneCursor> ofVariant(GomokuBoard board) {
        if (rules instanceof Freestyle) {
            return Optional.of(new RowCursor(rules, board, WinningRow.ANY));
        } else if (rules instanceof Standard) {
            return Optional.of(new RowCursor(rules, board, WinningRow.EXACT));
        } else if (rules instanceof Caro) {
            return Optional.of(new RowCursor(rules, board, WinningRow.UNBLOCKED));
        } else if (rules instanceof Renju renju) {
            return Optional.of(new RenjuCursor(renju, board));
        }
        return rules instanceof Replace race ? Optional.of(new ReplaceCursor(race, board)) : Optional.empty();
    }
}
