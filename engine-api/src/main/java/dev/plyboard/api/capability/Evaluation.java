package dev.plyboard.api.capability;

import dev.plyboard.api.Board;
import dev.plyboard.api.Capability;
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
    /** The lead of the player to move in an unfinished game: 0 is even, 100 a clear edge, and 800 as good as won. */
    int evaluate(B board);

    /** The same for a cursor's position. A game with its own cursor overrides this to spare building the board. */
    default int evaluateAt(Cursor<B, ?> cursor) {
        return evaluate(cursor.board());
    }
}
