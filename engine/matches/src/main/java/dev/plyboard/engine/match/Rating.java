package dev.plyboard.engine.match;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summarizingDouble;

import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.DoubleStream;

/**
 * A player's strength against the others. Each at a table is taken to win in proportion to 10^(Elo / 400), which
 * between two is Elo's own formula.
 *
 * @param score the mean of its points, from 0 to 1
 * @param standardError that of the score
 * @param rivals how many others it meets in a game
 */
public record Rating(double score, double standardError, int rivals) {
    /** How many standard errors either way hold 95% of a normal distribution. */
    public static final double Z_95 = 1.959963984540054;

    /** Over rotations, which cancel the luck of seat and opening; or over single games, if a rotation lacks some. */
    static Rating atTables(int player, int together, List<Result> results) {
        List<Result> own = results.stream()
                .filter(result -> result.fixture().involves(player))
                .toList();
        Collection<DoubleSummaryStatistics> rotations = own.stream()
                .collect(groupingBy(
                        result -> result.fixture().rotation(),
                        TreeMap::new,
                        summarizingDouble(result -> result.pointsOf(player))))
                .values();
        double[] scores = own.size() == rotations.size() * together
                ? rotations.stream()
                        .mapToDouble(DoubleSummaryStatistics::getAverage)
                        .toArray()
                : own.stream().mapToDouble(result -> result.pointsOf(player)).toArray();
        double mean = DoubleStream.of(scores).sum() / scores.length;
        double squares =
                DoubleStream.of(scores).map(score -> Math.pow(score - mean, 2)).sum();
        // One rotation alone shows nothing of the spread.
        double error = scores.length > 1 ? Math.sqrt(squares) / scores.length : Double.NaN;
        return new Rating(mean, error, together - 1);
    }

    /** The lead in Elo. It is infinite if every game went one way. */
    public double elo() {
        return eloOf(score);
    }

    /** Half the width of the 95% interval of {@link #elo}. It is not a number if that reaches a score of 0 or 1. */
    public double eloError() {
        double error = Z_95 * standardError;
        return (eloOf(score + error) - eloOf(score - error)) / 2;
    }

    private double eloOf(double points) {
        return 400 * Math.log10(rivals * points / (1 - points));
    }
}
