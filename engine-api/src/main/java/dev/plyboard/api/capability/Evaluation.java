package dev.plyboard.api.capability;

import dev.plyboard.api.Board;
import dev.plyboard.api.Capability;
import dev.plyboard.api.Side;
import dev.plyboard.api.cursor.Cursor;

/**
 * A guess at who is ahead in a game for two. With one, {@code computer} looks ahead by alpha-beta and not by playing
 * random games.
 *
 * <pre>{@code
 * public int evaluate(Pits pits) { return 30 * (pits.store(pits.toMove()) - pits.store(pits.toMove().opponent())); }
 * }</pre>
 */
public interface Evaluation<B extends Board> extends Capability {
    /** The lead at which the odds of winning are e to one. */
    double LEAD_SCALE = 200;

    /** The lead of the player to move in an unfinished game: 0 is even, 100 a clear edge, and 800 as good as won. */
    int evaluate(B board);

    /** The lead of a side, whoever is to move. In a game for two, it is the mover's lead or its opposite. */
    static <B extends Board> int leadOf(Side side, B board, Evaluation<B> evaluation) {
        if (evaluation instanceof BySide<B> bySide) {
            return bySide.evaluate(board, side);
        }
        return side == board.toMove() ? evaluation.evaluate(board) : -evaluation.evaluate(board);
    }

    /** The same for a cursor's position. A game with its own cursor overrides this to spare building the board. */
    default int evaluateAt(Cursor<B, ?> cursor) {
        return evaluate(cursor.board());
    }

    /**
     * An evaluation for any number of seats. The search takes the others to be in league against it.
     *
     * <pre>{@code
     * public int evaluate(Race race, Side side) { return race.progress(side) - race.bestProgressBeside(side); }
     * }</pre>
     */
    interface BySide<B extends Board> extends Evaluation<B> {
        /** The lead of a side over the others, whoever is to move. */
        int evaluate(B board, Side side);

        @Override
        default int evaluate(B board) {
            return evaluate(board, board.toMove());
        }
    }
}
