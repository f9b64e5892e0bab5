package dev.plyboard.go.rules;

import dev.plyboard.api.Outcome;
import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import java.math.BigDecimal;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The count at the end of a game. */
public record Count(Counting counting, Score black, Score white) {

    /**
     * One side's part of a count.
     *
     * @param stones its living stones on the board
     * @param prisoners the opposing stones that it captured, or that were agreed to be dead
     */
    public record Score(Set<Point> territory, int stones, int prisoners, double komi, int compensation) {}

    /** The dead stones are lifted. Then each side has as its territory the empty points that only it borders. */
    public static Count of(GoBoard board, Set<Point> dead, Terms terms) {
        Counting counting = terms.ruleset().counting();
        Grid<Side> living = board.grid().without(dead);
        List<Region> regions = Region.allOn(living);
        Set<Point> seki = counting == Counting.TERRITORY ? Seki.pointsIn(living, regions, dead) : Set.of();

        Function<Side, Score> score = side -> {
            Set<Point> territory = regions.stream()
                    .filter(region -> region.belongsTo(side))
                    .flatMap(region -> region.points().stream())
                    .filter(point -> !seki.contains(point))
                    .collect(Collectors.toUnmodifiableSet());
            int lifted = board.grid().count(side.opponent()) - living.count(side.opponent());
            int prisoners = board.capturedBy(side) + lifted;
            return side == Side.BLACK
                    ? new Score(territory, living.count(side), prisoners, 0, 0)
                    : new Score(territory, living.count(side), prisoners, terms.komi(), terms.compensation());
        };
        return new Count(counting, score.apply(Side.BLACK), score.apply(Side.WHITE));
    }

    public Score scoreOf(Side side) {
        return side == Side.BLACK ? black : white;
    }

    public double total(Side side) {
        Score score = scoreOf(side);
        int points = score.territory().size()
                + (counting == Counting.AREA ? score.stones() : score.prisoners())
                + score.compensation();
        // Added as decimals, so that a komi such as 0.1 stays exact.
        return BigDecimal.valueOf(score.komi()).add(BigDecimal.valueOf(points)).doubleValue();
    }

    /** The higher total wins. */
    public Outcome outcome() {
        String reason = counting == Counting.AREA ? "more area" : "more territory and prisoners";
        return Outcome.byScore(reason, total(Side.BLACK), total(Side.WHITE));
    }
}
