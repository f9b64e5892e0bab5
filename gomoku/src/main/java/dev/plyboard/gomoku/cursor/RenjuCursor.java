package dev.plyboard.gomoku.cursor;

import dev.plyboard.api.cursor.Dice;
import dev.plyboard.api.cursor.MoveList;
import dev.plyboard.gomoku.rules.GomokuBoard;
import dev.plyboard.gomoku.rules.variant.Renju;

/** The cursor that keeps Black off the forbidden points. */
final class RenjuCursor extends RowCursor {
    private final FoulFinder fouls = new FoulFinder(lines);

    RenjuCursor(Renju rules, GomokuBoard board) {
        super(rules, board, WinningRow.EXACT_FOR_BLACK);
    }

    @Override
    boolean hasNoFouls() {
        return false;
    }

    @Override
    boolean canMove() {
        for (int i = 0; i < empty.size(); i++) {
            if (isAllowed(empty.get(i))) {
                return true;
            }
        }
        return false;
    }

    @Override
    public void moves(MoveList into) {
        into.clear();
        for (int i = 0; i < empty.size(); i++) {
            if (isAllowed(empty.get(i))) {
                into.add(empty.get(i));
            }
        }
    }

    /** Fouls are rare, so drawing again is cheaper than listing the legal moves. */
    @Override
    int randomMove(Dice dice) {
        int point = super.randomMove(dice);
        while (!isAllowed(point)) {
            point = super.randomMove(dice);
        }
        return point;
    }

    private boolean isAllowed(int point) {
        return side == Lines.WHITE || !fouls.isFoul(point);
    }
}
