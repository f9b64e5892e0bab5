package dev.plyboard.engine.player;

import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.tree.Node;
import java.util.Optional;
import java.util.Set;

/** A program that chooses moves in one game, for one thread at a time. Interrupting that thread hurries it. */
public interface Player<B extends Board, M extends Move> extends AutoCloseable {
    /** Five minutes, since an engine may load a network or tune itself to a graphics card. */
    long USUAL_START_UP_MILLIS = 300_000;

    /** Gets ready while no clock runs, as by starting a program. A player that is not asked to does so when it must. */
    default void prepare() {}

    /** How long {@link #prepare} may take, in milliseconds. No limit on a move applies to it. */
    default long startUpMillis() {
        return USUAL_START_UP_MILLIS;
    }

    /**
     * Thinks about an unfinished game. The node need not follow from the one asked about before.
     *
     * @param clock the time of the seat to move, in a timed game
     * @throws PlayerFailedException if the player cannot go on, and so forfeits
     */
    Analysis<M> think(Node<B, M> node, Optional<Clock> clock);

    /** Weighs up to so many of the best moves in an unfinished game, for a hint or a graph. It never resigns. */
    default Analysis<M> analyse(Node<B, M> node, int candidates) {
        return think(node, Optional.empty()).top(candidates);
    }

    /** Weighs one legal move as {@link #analyse} would, if this player can. Its line begins with that move. */
    default Optional<Analysis.Candidate<M>> weigh(Node<B, M> node, M move) {
        return analyse(node, node.legalMoves().size()).candidate(move);
    }

    /** The pieces that this player takes for dead when a count is to be agreed, if it has an opinion. */
    default Optional<Set<Cell>> deadPieces(Node<B, M> node) {
        return Optional.empty();
    }

    /** Whether a call might never return, so that a referee must watch it from another thread. */
    default boolean mayHang() {
        return true;
    }

    /** Frees what the player holds. Any thread may call this, more than once, and it ends a call that hangs. */
    @Override
    default void close() {}
}
