package dev.plyboard.gomoku.rules;

import static dev.plyboard.api.Side.BLACK;
import static dev.plyboard.gomoku.rules.Terms.FIVE;

import dev.plyboard.api.Side;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Trace;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The moves that Renju forbids to Black. Only shapes that contain the new stone count. */
public final class Fouls {
    private static final int FOUR = 4;

    private final Trace trace;

    public Fouls(Trace trace) {
        this.trace = trace;
    }

    /** The foul that a black stone on an empty point would be. A five is never one, whatever else the stone makes. */
    public Optional<Violation> at(Point point, Grid<Side> before) {
        Grid<Side> grid = before.with(point, BLACK);
        trace.show(() -> GomokuBoard.of(grid, BLACK));
        trace.step("Try a black stone on {}", point);
        if (makesFive(point, grid)) {
            trace.step("{} makes exactly five, which is never a foul", point);
            return Optional.empty();
        }
        List<Row> rows = Axis.ALL.stream().map(axis -> row(point, axis, grid)).toList();
        Optional<Violation> foul =
                overline(point, rows).or(() -> doubleFour(point, rows, grid)).or(() -> doubleThree(point, rows, grid));
        trace.step(foul.isPresent() ? "So {forbidden} is forbidden" : "So {} is no foul", point);
        return foul;
    }

    /** An overline is six or more in a row. */
    private Optional<Violation> overline(Point point, List<Row> rows) {
        for (Row row : rows) {
            if (row.size() > FIVE) {
                trace.step("{found} are an overline", row);
                return foul("overline", "{} may not play {}: it makes more than five in a row ({})", point, row);
            }
        }
        return Optional.empty();
    }

    /** A double four is two fours at once. They may lie on one line, as in {@code X.XXX.X}. */
    private Optional<Violation> doubleFour(Point point, List<Row> rows, Grid<Side> grid) {
        List<List<Point>> fours = new ArrayList<>();
        rows.forEach(row -> fours.addAll(foursOf(row, grid)));
        return fours.size() < 2
                ? Optional.empty()
                : foul("double-four", "{} may not play {}: it makes two fours ({} and {})", point, fours);
    }

    /** A four is four stones that one more turns into exactly five. Two ways to do so are still one four. */
    private List<List<Point>> foursOf(Row row, Grid<Side> grid) {
        List<List<Point>> fours = new ArrayList<>();
        for (Point end : row.ends()) {
            if (completesFive(end, row.axis(), grid)) {
                List<Point> four = row(end, row.axis(), grid).without(end);
                trace.step("{found} are a four: {} would make them five", four, end);
                if (!fours.contains(four)) {
                    fours.add(four);
                }
            }
        }
        return fours;
    }

    /** A double three is two threes at once. A line has room for only one, so a lone candidate needs no test. */
    private Optional<Violation> doubleThree(Point point, List<Row> rows, Grid<Side> grid) {
        List<Row> candidates = rows.stream()
                .filter(row -> !straightFourPoints(row, grid).isEmpty())
                .toList();
        trace.step("Lines through {} that look like a three: {}", point, candidates.size());
        List<List<Point>> threes = new ArrayList<>();
        for (int tested = 0; threes.size() + candidates.size() - tested >= 2; tested++) {
            threeOf(candidates.get(tested), grid).ifPresent(threes::add);
            if (threes.size() == 2) {
                return foul("double-three", "{} may not play {}: it makes two threes ({} and {})", point, threes);
            }
        }
        return Optional.empty();
    }

    /**
     * A three is three stones that one more turns into a straight four, where that stone makes no five and is itself
     * no foul. So the test calls itself, each time with one more stone on the board.
     */
    private Optional<List<Point>> threeOf(Row row, Grid<Side> grid) {
        for (Point fourth : straightFourPoints(row, grid)) {
            List<Point> three = row(fourth, row.axis(), grid).without(fourth);
            trace.step("{found} would be a straight four with {}. May Black play there?", three, fourth);
            boolean playable = at(fourth, grid).isEmpty() && !makesFive(fourth, grid);
            trace.show(() -> GomokuBoard.of(grid, BLACK));
            trace.step(playable ? "{found} are a three, by {}" : "{visited} are no three by {}", three, fourth);
            if (playable) {
                return Optional.of(three);
            }
        }
        return Optional.empty();
    }

    /** Where one more stone makes a row a straight four: four in a row that either end turns into exactly five. */
    private static List<Point> straightFourPoints(Row row, Grid<Side> grid) {
        List<Point> points = new ArrayList<>();
        for (Point fourth : row.ends()) {
            Row four = row(fourth, row.axis(), grid);
            if (grid.isEmpty(fourth) && four.size() == FOUR) {
                Grid<Side> after = grid.with(fourth, BLACK);
                if (four.ends().stream().allMatch(end -> completesFive(end, row.axis(), after))) {
                    points.add(fourth);
                }
            }
        }
        return points;
    }

    private static boolean makesFive(Point point, Grid<Side> grid) {
        return Axis.ALL.stream().anyMatch(axis -> row(point, axis, grid).size() == FIVE);
    }

    private static boolean completesFive(Point point, Axis axis, Grid<Side> grid) {
        return grid.isEmpty(point) && row(point, axis, grid).size() == FIVE;
    }

    private static Row row(Point point, Axis axis, Grid<Side> grid) {
        return Row.through(point, axis, BLACK, grid);
    }

    private static Optional<Violation> foul(String rule, String sentence, Point point, Row row) {
        return Optional.of(Violation.of(rule, sentence, BLACK, point, row));
    }

    private static Optional<Violation> foul(String rule, String sentence, Point point, List<List<Point>> shapes) {
        return Optional.of(Violation.of(rule, sentence, BLACK, point, shapes.get(0), shapes.get(1)));
    }
}
