package dev.plyboard.engine.solver;

import dev.plyboard.api.Move;
import dev.plyboard.engine.search.Proof;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a {@link Solver} found.
 *
 * @param value for the seat to move, if it was proved
 * @param best a move that keeps that value, unless the game is over
 * @param plies how long a won or lost game lasts with best play, where that is known
 * @param positions how many different ones were visited
 * @param whole whether those are all that can be reached
 * @param shortage what ran out, if nothing was proved
 */
public record Solution<M extends Move>(
        Optional<Proof> value,
        Optional<M> best,
        OptionalInt plies,
        long positions,
        boolean whole,
        Optional<Shortage> shortage) {
    public enum Shortage {
        TIME,
        MEMORY
    }

    static <M extends Move> Solution<M> stopped(Shortage shortage, long positions) {
        return new Solution<>(
                Optional.empty(), Optional.empty(), OptionalInt.empty(), positions, false, Optional.of(shortage));
    }
}
