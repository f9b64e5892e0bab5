package dev.plyboard.engine.learning;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.Evaluation;

/** A network as the evaluation of a search, on any number of threads. */
public final class LearnedEvaluation<B extends Board> implements Evaluation.BySide<B> {
    @SuppressWarnings("ThreadLocalUsage") // Each evaluation has a network of its own.
    private final ThreadLocal<LearnedValues<B>> values;

    public LearnedEvaluation(Game<B, ?> game, TupleNetwork network) {
        values = ThreadLocal.withInitial(() -> new LearnedValues<>(game, network));
    }

    @Override
    public int evaluate(B board, Side side) {
        return (int) Math.round(LEAD_SCALE * values.get().logit(board, side));
    }
}
