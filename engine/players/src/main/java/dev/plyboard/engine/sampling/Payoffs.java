package dev.plyboard.engine.sampling;

import dev.plyboard.api.Board;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Rules;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.Evaluation;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * What a board is worth to each seat: 1 for the first place, 0 for the last, and in between by equal steps. In a game
 * for one it is the score, if there is one.
 */
public record Payoffs<B extends Board>(Rules<B, ?> rules, int seats, Optional<Evaluation<B>> evaluation) {
    double[] atEnd(B board, Outcome outcome) {
        if (seats == 1) {
            return new double[] {
                outcome.scores().stream().findFirst().orElse(outcome.winner().isPresent() ? 1.0 : 0.0)
            };
        }
        double[] bySide = bySide(outcome, seats);
        return bySeat(board, side -> bySide[side.index()]);
    }

    /** What an outcome is worth to each of two or more sides. */
    public static double[] bySide(Outcome outcome, int sides) {
        List<Integer> places = outcome.places(sides);
        return places.stream()
                .mapToDouble(place -> place + (Collections.frequency(places, place) - 1) / 2.0)
                .map(sharedPlace -> (sides - sharedPlace) / (sides - 1))
                .toArray();
    }

    /** The game's own guess, on any board. */
    double[] guess(B board) {
        Evaluation<B> guess = evaluation.orElseThrow();
        if (guess instanceof Evaluation.BySide<B> bySide) {
            return bySeat(board, side -> chance(bySide.evaluate(board, side)));
        }
        // Evaluation.leadOf would evaluate the board once for each seat, at every leaf of a search.
        int lead = guess.evaluate(board);
        return bySeat(board, side -> chance(side == board.toMove() ? lead : -lead));
    }

    private double[] bySeat(B board, ToDoubleFunction<Side> payoff) {
        double[] payoffs = new double[seats];
        Arrays.setAll(payoffs, seat -> payoff.applyAsDouble(rules.sideOf(board, seat)));
        return payoffs;
    }

    private static double chance(int lead) {
        return 1 / (1 + StrictMath.exp(-lead / Evaluation.LEAD_SCALE));
    }
}
