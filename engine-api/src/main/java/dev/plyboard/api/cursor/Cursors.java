package dev.plyboard.api.cursor;

import dev.plyboard.api.Board;
import dev.plyboard.api.Capability;
import dev.plyboard.api.Move;
import java.util.Optional;

/**
 * A game's offer of fast cursors. Where it has none, the engine makes one from the rules.
 *
 * <pre>{@code
 * public Optional<Cursor<GridBoard, Drop>> cursorAt(GridBoard board) { return Optional.of(new Bitboards(board)); }
 * }</pre>
 */
public interface Cursors<B extends Board, M extends Move> extends Capability {
    /** A new cursor on this board, or none if the board is too large or too unusual for one. */
    Optional<Cursor<B, M>> cursorAt(B board);
}
