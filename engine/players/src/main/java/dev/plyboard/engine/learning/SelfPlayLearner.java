package dev.plyboard.engine.learning;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;

/** One thread's games of a network against itself, from each of which it learns by TD(lambda). */
final class SelfPlayLearner<B extends Board, M extends Move> {
    /** How far a board's target rests on how the game went on, and not on the next board's expectation. */
    private static final double LAMBDA = 0.8;

    /** With each move a result fades so much towards even, so that a quick win is better than a slow one. */
    private static final double FADING = 0.002;

    /** One move in so many is random, so that the games do not all go one way. */
    private static final int EXPLORES_EVERY = 10;

    /** A board, what was expected after its best move or its roll, and whether the game went on that way. */
    private static final class Visit<B> {
        final B board;
        final double[] next;
        final boolean followed;

        Visit(B board, double[] next, boolean followed) {
            this.board = board;
            this.next = next;
            this.followed = followed;
        }
    }

    private final GreedyPlay<B, M> play;
    private final LearnedValues<B> values;

    SelfPlayLearner(Game<B, M> game, TupleNetwork network, long seed) {
        play = new GreedyPlay<>(game, seed);
        values = new LearnedValues<>(game, network);
    }

    /** Plays a game and learns from it, unless time is up before its end. */
    boolean learnFromAGame(double rate, BooleanSupplier timeIsUp) {
        values.refresh();
        List<Visit<B>> visits = new ArrayList<>();
        B board = play.rules.start();
        while (play.rules.outcome(board).isEmpty() && visits.size() < GreedyPlay.LONGEST) {
            if (timeIsUp.getAsBoolean()) {
                return false;
            }
            boolean rolls = play.isChanceTurn(board);
            B next = rolls ? play.afterAny(board) : play.afterBest(board, values::logit);
            boolean explores = !rolls && play.dice.below(EXPLORES_EVERY) == 0;
            visits.add(new Visit<>(
                    board,
                    play.rules.outcome(next).isPresent() ? play.scores(next) : values.expected(next),
                    !explores));
            board = explores ? play.afterAny(board) : next;
        }
        double[] target = play.scores(board);
        for (int ply = visits.size() - 1; ply >= 0; ply--) {
            Visit<B> visit = visits.get(ply);
            // What came of a random move says nothing about the board before it.
            double trust = visit.followed ? LAMBDA : 0;
            Arrays.setAll(
                    target, side -> 0.5 + (1 - FADING) * (trust * target[side] + (1 - trust) * visit.next[side] - 0.5));
            values.learn(visit.board, target, rate);
        }
        return true;
    }
}
