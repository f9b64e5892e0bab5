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

/** The moves that Renju forbids to Black on one board. Only shapes that contain the new stone count. For one thread. */
public final class Fouls {
    private static final int FOUR = 4;

    private final Grid<Side> board;
    private final Trace trace;
    private final Precedents precedents = new Precedents();

    public Fouls(Grid<Side> board, Trace trace) {
        this.board = board;
        this.trace = trace;
    }

    /** The foul that a black stone on an empty point would be. */
    public Optional<Violation> at(Point point) {
        return judge(point, board.with(point, BLACK));
    }

    /** Judges a stone that is on the grid. A five is never a foul, whatever else the stone makes. */
    private Optional<Violation> judge(Point stone, Grid<Side> grid) {
        trace.show(() -> GomokuBoard.of(grid, BLACK));
        trace.step("Try a black stone on {}", stone);
        List<Row> rows = rowsThrough(stone, grid);
        if (hasFive(rows)) {
            trace.step("{} makes exactly five, which is never a foul", stone);
            return Optional.empty();
        }
        Optional<Violation> foul =
                overline(stone, rows).or(() -> doubleFour(stone, rows, grid)).or(() -> doubleThree(stone, rows, grid));
        trace.step(foul.isPresent() ? "So {forbidden} is forbidden" : "So {} is no foul", stone);
        return foul;
    }

    /** An overline is six or more in a row. */
    private Optional<Violation> overline(Point stone, List<Row> rows) {
        for (Row row : rows) {
            if (row.size() > FIVE) {
                trace.step("{found} are an overline", row);
                return foul("overline", "more than five in a row ({})", stone, row);
            }
        }
        return Optional.empty();
    }

    /** A double four is two fours at once. They may lie on one line, as in {@code X.XXX.X}. */
    private Optional<Violation> doubleFour(Point stone, List<Row> rows, Grid<Side> grid) {
        List<List<Point>> fours = new ArrayList<>();
        rows.forEach(row -> fours.addAll(foursOf(row, grid)));
        return fours.size() < 2
                ? Optional.empty()
                : foul("double-four", "two fours ({} and {})", stone, fours.get(0), fours.get(1));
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
    private Optional<Violation> doubleThree(Point stone, List<Row> rows, Grid<Side> grid) {
        List<Row> candidates = rows.stream()
                .filter(row -> !straightFourPoints(row, grid).isEmpty())
                .toList();
        trace.step("Lines through {} that look like a three: {}", stone, candidates.size());
        List<List<Point>> threes = new ArrayList<>();
        for (int tested = 0; threes.size() + candidates.size() - tested >= 2; tested++) {
            threeOf(candidates.get(tested), stone, grid).ifPresent(threes::add);
            if (threes.size() == 2) {
                return foul("double-three", "two threes ({} and {})", stone, threes.get(0), threes.get(1));
            }
        }
        trace.step("Fewer than two threes pass through {}", stone);
        return Optional.empty();
    }

    /** A three is three stones that a playable fourth turns into a straight four. */
    private Optional<List<Point>> threeOf(Row row, Point stone, Grid<Side> grid) {
        for (Point fourth : straightFourPoints(row, grid)) {
            List<Point> three = row(fourth, row.axis(), grid).without(fourth);
            trace.step("{found} would be a straight four with {}. May Black play there?", three, fourth);
            boolean playable = precedents.isPlayable(fourth, stone, () -> isPlayable(fourth, grid));
            trace.show(() -> GomokuBoard.of(grid, BLACK));
            trace.step(
                    playable ? "Yes, {} is playable: {found} are a three" : "No, {} is of no use to {visited}",
                    fourth,
                    three);
            if (playable) {
                return Optional.of(three);
            }
        }
        return Optional.empty();
    }

    /** The fourth stone must be no foul itself, and make no five. So the test recurses, with one more stone down. */
    private boolean isPlayable(Point fourth, Grid<Side> grid) {
        return judge(fourth, grid.with(fourth, BLACK)).isEmpty() && !hasFive(rowsThrough(fourth, grid));
    }

    /** Where one more stone makes a row a straight four: four in a row that either end turns into exactly five. */
    private List<Point> straightFourPoints(Row row, Grid<Side> grid) {
        List<Point> points = new ArrayList<>();
        for (Point fourth : row.ends()) {
            if (grid.isEmpty(fourth) && row(fourth, row.axis(), grid).size() == FOUR) {
                Grid<Side> after = grid.with(fourth, BLACK);
                List<Point> ends = row(fourth, row.axis(), after).ends();
                if (ends.stream().allMatch(end -> completesFive(end, row.axis(), after))) {
                    points.add(fourth);
                }
            }
        }
        return points;
    }

    private boolean completesFive(Point point, Axis axis, Grid<Side> grid) {
        return grid.isEmpty(point) && row(point, axis, grid).size() == FIVE;
    }

    private static boolean hasFive(List<Row> rows) {
        return rows.stream().anyMatch(row -> row.size() == FIVE);
    }

    private List<Row> rowsThrough(Point point, Grid<Side> grid) {
        return Axis.ALL.stream().map(axis -> row(point, axis, grid)).toList();
    }

    /** The test sees the board only through rows and their ends, which is what makes precedents safe. */
    private Row row(Point point, Axis axis, Grid<Side> grid) {
        Row row = Row.through(point, axis, BLACK, grid);
        precedents.lookAt(row);
        return row;
    }

    private static Optional<Violation> foul(String rule, String what, Point stone, List<?>... shapes) {
        List<Object> arguments = new ArrayList<>(List.of(BLACK, stone));
        arguments.addAll(List.of(shapes));
        return GomokuRules.refuse(rule, "{} may not play {}: it makes " + what, arguments.toArray());
    }
}
