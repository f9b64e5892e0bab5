package dev.plyboard.api.capability;

import dev.plyboard.api.Board;
import dev.plyboard.api.Capability;
import dev.plyboard.api.Move;
import java.util.List;

/**
 * Gives a game of two sides records in Portable Game Notation. The engine has the tags, comments, marks and variations,
 * and takes the {@code FEN} tag for the text of {@link Positions}. The game only spells the moves.
 *
 * <pre>{@code
 * pgn.writePgn(board, move);  // "Nf3"
 * pgn.readPgn(board, "Nf3");  // [g1f3]
 * }</pre>
 */
public interface PgnMoves<B extends Board, M extends Move> extends Capability.ForOneGame {
    /** The text of a legal move. It begins with a letter, and holds no white space. */
    String writePgn(B board, M move);

    /** The legal moves that a text could name, in the case that it was written in. If none, the game's notation is asked. */
    List<M> readPgn(B board, String text);

    /** The values of the tag {@code Variant} that mean this game. The first is written, and "" stands for no tag. */
    List<String> pgnVariants();

    /** The number that the next move carries, where a game starts from this board. */
    default int moveNumber(B board) {
        return 1;
    }
}
