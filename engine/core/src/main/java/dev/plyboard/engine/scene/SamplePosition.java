package dev.plyboard.engine.scene;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Rules;
import dev.plyboard.api.view.Place;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Random;

/** A position for a game's picture. The moves are random, but come in clusters, so that they look like play. */
public final class SamplePosition {
    private static final int FEWEST_MOVES = 4;
    private static final int CELLS_PER_MOVE = 5;
    private static final int MOVES_PER_FIGHT = 6;

    private SamplePosition() {}

    public static <B extends Board, M extends Move> Scene of(Game<B, M> game) {
        Rules<B, M> rules = game.rules();
        Random random = new Random(game.id().hashCode());
        B board = rules.start();
        List<Place> places = game.view(board).places();
        int moves = places.isEmpty() ? 0 : Math.max(FEWEST_MOVES, places.size() / CELLS_PER_MOVE);
        DoubleSummaryStatistics across = places.stream().mapToDouble(Place::x).summaryStatistics();
        DoubleSummaryStatistics down = places.stream().mapToDouble(Place::y).summaryStatistics();
        Spot fight = new Spot(across.getAverage(), down.getAverage());
        for (int played = 0; played < moves && rules.outcome(board).isEmpty(); played++) {
            if (played % MOVES_PER_FIGHT == MOVES_PER_FIGHT - 1) {
                fight = new Spot(clearOfTheEdge(across, random), clearOfTheEdge(down, random));
            }
            Spot aim = new Spot(fight.x + random.nextGaussian(), fight.y + random.nextGaussian());
            List<M> legal = rules.legalMoves(board);
            M move = places.stream()
                    .sorted(Comparator.comparingDouble(place -> Math.hypot(place.x() - aim.x, place.y() - aim.y)))
                    .flatMap(place -> legal.stream().filter(one -> one.path().contains(place.target())))
                    .findFirst()
                    .orElse(legal.get(0));
            B next = rules.play(board, move);
            if (rules.outcome(next).isEmpty()) {
                board = next;
            }
        }
        return Scene.of(game.view(board), game);
    }

    private static double clearOfTheEdge(DoubleSummaryStatistics range, Random random) {
        return range.getMin() + (range.getMax() - range.getMin()) * random.nextDouble(0.14, 0.86);
    }

    private record Spot(double x, double y) {}
}
