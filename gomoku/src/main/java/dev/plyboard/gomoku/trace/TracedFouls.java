package dev.plyboard.gomoku.trace;

import static dev.plyboard.api.Side.BLACK;
import static dev.plyboard.gomoku.rules.Terms.FIVE;

import dev.plyboard.api.Side;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Trace;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.gomoku.rules.Axis;
import dev.plyboard.gomoku.rules.CachedFouls;
import dev.plyboard.gomoku.rules.Fouls;
import dev.plyboard.gomoku.rules.GomokuBoard;
import dev.plyboard.gomoku.rules.Row;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Renju's fouls, telling each stone that they try and each shape that they find. */
public final class TracedFouls extends CachedFouls {
    private final Trace trace;

    /** The lines that are being tested for a three, innermost first. */
    private final Deque<Axis> tested = new ArrayDeque<>();

    public TracedFouls(Grid<Side> board, Trace trace) {
        super(board);
        this.trace = trace;
    }

    @Override
    protected Optional<Violation> judge(Point stone, Grid<Side> grid) {
        trace.show(() -> GomokuBoard.of(grid, BLACK));
        in("judge", "rows =").step("Try a black stone on {}", stone);
        Optional<Violation> foul = super.judge(stone, grid);
        if (hasFive(rowsThrough(stone, grid))) {
            in("judge", "hasFive").step("{} makes exactly five, which is never a foul", stone);
        } else {
            in("judge", "overline").step(foul.isPresent() ? "So {forbidden} is forbidden" : "So {} is no foul", stone);
        }
        return foul;
    }

    @Override
    protected Optional<Violation> overline(Point stone, List<Row> rows) {
        rows.stream()
                .filter(row -> row.size() > FIVE)
                .findFirst()
                .ifPresent(row -> in("overline", "FIVE").step("{found:overline} are an overline", row));
        return super.overline(stone, rows);
    }

    @Override
    protected Set<List<Point>> foursOf(Row row, Grid<Side> grid) {
        for (Point end : row.ends()) {
            if (completesFive(end, row.axis(), grid)) {
                List<Point> four = row(end, row.axis(), grid).without(end);
                in("foursOf", "fours.add").step("{found:four} are a four: {} would make them five", four, end);
            }
        }
        return super.foursOf(row, grid);
    }

    @Override
    protected Optional<Violation> doubleThree(Point stone, List<Row> rows, Grid<Side> grid) {
        int lines = lookingLikeThrees(rows, grid).size();
        in("doubleThree", "untested =").step("Lines through {} that look like a three: {}", stone, lines);
        Optional<Violation> foul = super.doubleThree(stone, rows, grid);
        if (foul.isEmpty()) {
            in("doubleThree", "Optional.empty").step("Fewer than two threes pass through {}", stone);
        }
        return foul;
    }

    @Override
    protected Optional<List<Point>> threeOf(Row row, Grid<Side> grid) {
        tested.push(row.axis());
        Optional<List<Point>> three = super.threeOf(row, grid);
        tested.pop();
        return three;
    }

    @Override
    protected boolean isPlayable(Point fourth, Grid<Side> grid) {
        List<Point> three = row(fourth, tested.element(), grid).without(fourth);
        in("threeOf", "straightFourPoints")
                .step("{found:three stones} would be a straight four with {}. May Black play there?", three, fourth);
        boolean playable = super.isPlayable(fourth, grid);
        trace.show(() -> GomokuBoard.of(grid, BLACK));
        String answer = playable
                ? "Yes, {} is playable: {found:three} are a three"
                : "No, {} is of no use to {visited:no three}";
        in("threeOf", "isPlayable").step(answer, fourth, three);
        return playable;
    }

    private Trace in(String method, String code) {
        return trace.in(Fouls.class, method, code);
    }
}
