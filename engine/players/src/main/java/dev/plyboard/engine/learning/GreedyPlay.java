package dev.plyboard.engine.learning;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Rules;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.Chance;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.sampling.Payoffs;
import java.util.List;
import java.util.Optional;

/** The steps of a game between players that look one move ahead, for one thread. */
final class GreedyPlay<B extends Board, M extends Move> {
    /** A game that lasts longer is given up as even. */
    static final int LONGEST = 1_000;

    /** Beyond any opinion, so that a win at once is taken. */
    private static final double CERTAIN = 1e6;

    /** How much a side likes an unfinished board, as the logarithm of its odds. */
    interface Opinion<B> {
        double of(B board, Side side);
    }

    final Rules<B, M> rules;
    final Dice dice;
    private final Optional<Chance<B, M>> chance;
    private final int sides;

    GreedyPlay(Game<B, M> game, long seed) {
        rules = game.rules();
        dice = new Dice(seed);
        chance = Chance.in(game);
        sides = game.sides().size();
    }

    boolean isChanceTurn(B board) {
        return chance.isPresent() && chance.get().isChanceTurn(board);
    }

    /** After a roll, or any move. */
    B afterAny(B board) {
        List<M> moves = rules.legalMoves(board);
        return rules.play(
                board,
                isChanceTurn(board)
                        ? Chance.draw(chance.orElseThrow(), board, moves, dice)
                        : moves.get(dice.below(moves.size())));
    }

    /** After the move that the seat to move likes best. Ties fall at random. */
    B afterBest(B board, Opinion<B> opinion) {
        int seat = rules.seatToMove(board);
        List<M> moves = rules.legalMoves(board);
        if (moves.size() == 1) {
            return rules.play(board, moves.get(0));
        }
        B best = board;
        double most = Double.NEGATIVE_INFINITY;
        for (M move : moves) {
            B next = rules.play(board, move);
            Side side = rules.sideOf(next, seat);
            Optional<Outcome> outcome = rules.outcome(next);
            double worth = (outcome.isEmpty() ? opinion.of(next, side) : logit(scores(outcome.get())[side.index()]))
                    + 1e-6 * dice.below(100);
            if (worth > most) {
                most = worth;
                best = next;
            }
        }
        return best;
    }

    /** Each side's score at the end, or the same for all if there was none. */
    double[] scores(B last) {
        return scores(rules.outcome(last).orElseGet(() -> Outcome.draw("the game was stopped")));
    }

    private double[] scores(Outcome outcome) {
        return Payoffs.bySide(outcome, sides);
    }

    private static double logit(double score) {
        return Math.max(-CERTAIN, Math.min(CERTAIN, Math.log(score / (1 - score))));
    }
}
