package dev.plyboard.engine.protocol;

import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.tree.Node;
import java.util.Optional;
import java.util.Set;

/** Our half of the talk with one outside engine. Any call may throw a {@link dev.plyboard.engine.player.PlayerFailedException}. */
public interface Driver<B extends Board, M extends Move> {
    /** Opens the talk, and returns when the engine is ready to play. */
    void greet();

    /** The engine's move, legal or not, or nothing if it resigns. The node need not follow from the last one. */
    Optional<M> move(Node<B, M> node, Optional<Clock> clock);

    /**
     * The engine's best moves, at least so many if it gives them, with the chances that it tells. If there is no way to
     * ask, there is nothing, and its {@link #move} is taken.
     */
    default Optional<Analysis<M>> analyse(Node<B, M> node, int candidates) {
        return Optional.empty();
    }

    /** The pieces that the engine takes for dead, if it can be asked. */
    default Optional<Set<Cell>> deadPieces(Node<B, M> node) {
        return Optional.empty();
    }

    /** The line that tells the engine to exit. */
    default String farewell() {
        return "quit";
    }
}
