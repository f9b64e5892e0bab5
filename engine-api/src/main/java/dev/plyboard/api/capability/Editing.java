package dev.plyboard.api.capability;

import dev.plyboard.api.Board;
import dev.plyboard.api.Capability;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.api.Violation;
import dev.plyboard.api.view.Piece;
import java.util.List;
import java.util.Optional;

/**
 * Changing a board outside the rules. Setting up captures nothing, and restarts the history of repetitions. A game
 * that offers this offers {@link Positions} too, which is how a set-up is saved.
 *
 * <pre>{@code
 * B problem = editing.giveTurn(editing.put(board, corner, editing.pieces().get(0)), Side.WHITE);
 * }</pre>
 */
public interface Editing<B extends Board, M extends Move> extends Capability.ForAnyRules {
    /** Every kind of piece that can be put on the board. */
    List<Piece> pieces();

    /** The board with one of the {@link #pieces} on a cell of its view. */
    B put(B board, Cell cell, Piece piece);

    B clear(B board, Cell cell);

    B giveTurn(B board, Side side);

    /** Why a new game cannot begin on this board until more is set up, if it cannot. */
    default Optional<String> lackBeforePlay(B board) {
        return Optional.empty();
    }

    /** Whether a record may hold a move by the side whose turn it is not. */
    default boolean forgivesMovesOutOfTurn() {
        return false;
    }

    /** The finished board after a move that is refused in play, if in a tournament it stands and loses the game. */
    default Optional<B> loseByFoul(B board, M move) {
        return Optional.empty();
    }

    /** The board after a move that breaks a rule, if that is a fault which a record gets away with. */
    default Optional<B> force(B board, M move, Violation violation) {
        return Optional.empty();
    }
}
