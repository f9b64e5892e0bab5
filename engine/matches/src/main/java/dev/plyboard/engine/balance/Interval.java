package dev.plyboard.engine.balance;

import dev.plyboard.engine.match.Rating;
import java.util.Arrays;
import java.util.stream.DoubleStream;

/** A measured value, and bounds that hold the true one 95 times in 100. */
public record Interval(double value, double low, double high) {
    /** A share of some games, by Wilson's bounds, which hold near 0 and 1 too. */
    static Interval ofShare(long count, int games) {
        double share = (double) count / games;
        double pull = Rating.Z_95 * Rating.Z_95 / games;
        double centre = (share + pull / 2) / (1 + pull);
        double half = Math.sqrt(pull * (share * (1 - share) + pull / 4)) / (1 + pull);
        return new Interval(share, Math.max(0, centre - half), Math.min(1, centre + half));
    }

    /** The mean of some values. One value alone shows nothing of their spread, and is its own bounds. */
    static Interval ofMean(DoubleStream all) {
        double[] values = all.toArray();
        double mean = Arrays.stream(values).average().orElse(0);
        double squares = Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        double half = values.length < 2 ? 0 : Rating.Z_95 * Math.sqrt(squares / (values.length - 1) / values.length);
        return new Interval(mean, mean - half, mean + half);
    }
}
