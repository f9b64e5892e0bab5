package dev.plyboard.engine.survey;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.view.View;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The inputs of a game that ever change in its sample games: first those of its places, then its counters.
 *
 * @param spots where each place lies
 * @param varieties how many contents each input has had
 */
public record BoardSurvey(List<String> names, List<View.Spot> spots, List<Integer> varieties) {
    /** A diagonal neighbour is this much further off than the nearest, and the next ring of hexagons further still. */
    private static final double NEAR = 1.5;

    private static final int FEWEST_NEIGHBOURS = 3;
    private static final double SAME_SPOT = 0.01;

    public static <B extends Board> BoardSurvey of(Game<B, ?> game, List<List<B>> games) {
        Map<String, View.Spot> spots = new LinkedHashMap<>();
        Map<String, Set<Integer>> contents = new LinkedHashMap<>();
        for (B board : games.stream().flatMap(List::stream).toList()) {
            game.view(board)
                    .places()
                    .forEach(place -> spots.putIfAbsent(place.cell().toString(), new View.Spot(place.x(), place.y())));
            BoardReader.visit(
                    game,
                    board,
                    (key, content) -> contents.computeIfAbsent(key.toString(), name -> new HashSet<>())
                            .add(content));
        }
        // A place that these few games never used may yet matter, which a counter that never moved will not.
        List<String> places =
                spots.keySet().stream().filter(contents::containsKey).toList();
        List<String> names = Stream.concat(
                        places.stream(),
                        contents.keySet().stream()
                                .filter(name -> !spots.containsKey(name)
                                        && Objects.requireNonNull(contents.get(name))
                                                        .size()
                                                > 1))
                .toList();
        return new BoardSurvey(
                names,
                places.stream()
                        .map(name -> Objects.requireNonNull(spots.get(name)))
                        .toList(),
                names.stream()
                        .map(name -> Math.max(
                                2, Objects.requireNonNull(contents.get(name)).size()))
                        .toList());
    }

    /** The place on a spot, or -1. */
    public int placeAt(double x, double y) {
        return IntStream.range(0, spots.size())
                .filter(place -> Math.abs(spots.get(place).x() - x)
                                + Math.abs(spots.get(place).y() - y)
                        < SAME_SPOT)
                .findFirst()
                .orElse(-1);
    }

    /** The places around one, nearest first. */
    public List<Integer> neighbours(int place) {
        List<Integer> others = IntStream.range(0, spots.size())
                .filter(other -> other != place)
                .boxed()
                .sorted(Comparator.comparingLong(other -> Math.round(distance(place, other) / SAME_SPOT)))
                .toList();
        return IntStream.range(0, others.size())
                .filter(rank -> rank < FEWEST_NEIGHBOURS
                        || distance(place, others.get(rank)) < NEAR * distance(place, others.get(0)))
                .mapToObj(others::get)
                .toList();
    }

    private double distance(int one, int other) {
        return Math.hypot(
                spots.get(one).x() - spots.get(other).x(),
                spots.get(one).y() - spots.get(other).y());
    }
}
