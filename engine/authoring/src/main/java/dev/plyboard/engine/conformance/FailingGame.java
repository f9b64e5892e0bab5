package dev.plyboard.engine.conformance;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import java.util.List;

/** The shortest game so far that shows some fault, with an allowance for trying others. */
public interface FailingGame<B extends Board, M extends Move> {
    Game<B, M> game();

    List<M> moves();

    int length();

    boolean isSpent();

    /** Plays these legal moves from the start, and keeps them if they are fewer and show the fault too. */
    void tryMoves(List<M> moves);
}
