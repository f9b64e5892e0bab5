package dev.plyboard.engine.match;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where one player has finished, and with what scores. Each seat that it took has a place of its own.
 *
 * @param counts how often it was first, second and so on; empty if no result has places
 * @param scores for each game that ended with scores, the mean of its seats'
 */
public record Placings(List<Long> counts, List<Double> scores) {
    static Placings of(int player, List<Result> results) {
        List<Long> counts = new ArrayList<>();
        List<Double> scores = new ArrayList<>();
        for (Result result : results) {
            while (counts.size() < result.places().size()) {
                counts.add(0L);
            }
            seatsOf(player, result)
                    .map(seat -> result.places().get(seat) - 1)
                    .forEach(place -> counts.set(place, counts.get(place) + 1));
            if (!result.scores().isEmpty()) {
                seatsOf(player, result)
                        .mapToDouble(result.scores()::get)
                        .average()
                        .ifPresent(scores::add);
            }
        }
        return new Placings(List.copyOf(counts), List.copyOf(scores));
    }

    /** Like the other means, it is not a number if there is nothing to take it from. */
    public double meanPlace() {
        return IntStream.range(0, counts.size())
                        .mapToDouble(place -> (place + 1.0) * counts.get(place))
                        .sum()
                / counts.stream().mapToLong(Long::longValue).sum();
    }

    public double meanScore() {
        return scores.stream().mapToDouble(Double::doubleValue).average().orElse(Double.NaN);
    }

    /** Half the width of the 95% interval of the {@link #meanScore}. */
    public double scoreError() {
        double mean = meanScore();
        double squares =
                scores.stream().mapToDouble(score -> Math.pow(score - mean, 2)).sum();
        return Rating.Z_95 * Math.sqrt(squares / (scores.size() - 1) / scores.size());
    }

    private static IntStream seatsOf(int player, Result result) {
        return IntStream.range(0, result.places().size())
                .filter(seat -> result.fixture().playerIn(seat) == player);
    }
}
