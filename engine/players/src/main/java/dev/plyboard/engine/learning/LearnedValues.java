package dev.plyboard.engine.learning;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.Chance;
import dev.plyboard.engine.survey.BoardReader;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a network expects each side to score, for one thread. It has weights of their own for each side to move, and
 * for chance turns. Among two sides one output serves both.
 */
final class LearnedValues<B extends Board> {
    private final TupleNetwork network;
    private final BoardReader<B> reader;
    private final Optional<? extends Chance<B, ?>> chance;
    private final int sides;
    private final @Nullable RunningSum[] sums;

    LearnedValues(Game<B, ?> game, TupleNetwork network) {
        this.network = network;
        reader = new BoardReader<>(game, network.names);
        chance = Chance.in(game);
        sides = game.sides().size();
        sums = new RunningSum[2 * sides * sides];
    }

    /** The logarithm of a side's odds on an unfinished board. */
    double logit(B board, Side side) {
        return sides == 2 && side != Side.FIRST
                ? -logit(board, Side.FIRST)
                : sumFor(board, side.index()).of(reader.read(board));
    }

    /** Each side's expected score, from 0 to 1. */
    double[] expected(B board) {
        double[] scores = new double[sides];
        Arrays.setAll(scores, side -> sides == 2 && side == 1 ? 1 - scores[0] : squash(logit(board, Side.of(side))));
        return scores;
    }

    /** Brings what is expected of a board a part of the way to a target. */
    void learn(B board, double[] target, double rate) {
        int[] inputs = reader.read(board);
        for (int side = 0; side < (sides == 2 ? 1 : sides); side++) {
            RunningSum sum = sumFor(board, side);
            sum.of(inputs);
            sum.nudge(rate * (target[side] - squash(sum.refresh())));
        }
    }

    /** Takes up what has been learned since, by this thread or another. */
    void refresh() {
        Arrays.stream(sums).filter(Objects::nonNull).forEach(RunningSum::refresh);
    }

    static double squash(double logit) {
        return 1 / (1 + Math.exp(-logit));
    }

    private RunningSum sumFor(B board, int side) {
        int turn =
                2 * board.toMove().index() + (chance.isPresent() && chance.get().isChanceTurn(board) ? 1 : 0);
        int output = turn * sides + side;
        RunningSum sum = sums[output];
        if (sum == null) {
            sum = new RunningSum(network, output);
            sums[output] = sum;
        }
        return sum;
    }
}
