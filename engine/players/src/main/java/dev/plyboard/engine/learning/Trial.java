package dev.plyboard.engine.learning;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.engine.tree.Watchdog;
import java.util.function.BooleanSupplier;

/** A quick match between two opinions, each looking one move ahead. The first takes each seat in turn, and the second all others. */
public record Trial(int games, double points) {
    private static final int MOST_GAMES = 400;
    private static final int RANDOM_OPENING = 4;

    static <B extends Board, M extends Move> Trial play(
            Game<B, M> game,
            GreedyPlay.Opinion<B> first,
            GreedyPlay.Opinion<B> second,
            long seed,
            BooleanSupplier timeIsUp) {
        int seats = game.sides().size();
        int games = 0;
        double points = 0;
        while (games < MOST_GAMES && !timeIsUp.getAsBoolean()) {
            double round = 0;
            for (int seat = 0; seat < seats; seat++) {
                // Each seat meets the same opening.
                GreedyPlay<B, M> play = new GreedyPlay<>(game, seed + games);
                B board = play.rules.start();
                for (int ply = 0;
                        ply < GreedyPlay.LONGEST && play.rules.outcome(board).isEmpty();
                        ply++) {
                    Watchdog.beat();
                    if (timeIsUp.getAsBoolean()) {
                        return new Trial(games, points);
                    }
                    board = ply < RANDOM_OPENING || play.isChanceTurn(board)
                            ? play.afterAny(board)
                            : play.afterBest(board, play.rules.seatToMove(board) == seat ? first : second);
                }
                round += play.scores(board)[play.rules.sideOf(board, seat).index()];
            }
            points += round;
            games += seats;
        }
        return new Trial(games, points);
    }

    /** The first one's mean score, or NaN if there was no time for a game. */
    public double score() {
        return points / games;
    }

    /** By how many standard errors, at the least, the first one is ahead. */
    double margin() {
        return games == 0 ? 0 : (score() - 0.5) * 2 * Math.sqrt(games);
    }
}
