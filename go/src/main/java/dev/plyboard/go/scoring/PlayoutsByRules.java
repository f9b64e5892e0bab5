package dev.plyboard.go.scoring;

import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.go.cursor.GoRandomPlay;
import dev.plyboard.go.rules.GoBoard;
import dev.plyboard.go.rules.GoRules;
import dev.plyboard.go.rules.Group;
import dev.plyboard.go.rules.Placement;
import dev.plyboard.go.rules.Region;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Playouts in which the rules themselves allow and make every move, for a subclass that has changed them. */
final class PlayoutsByRules implements OwnerSamples {
    /** How many moves may be put to the rules. */
    private static final int BUDGET = 40_000;

    private static final int FEWEST_PLAYOUTS = 6;
    private static final int MOST_PLAYOUTS = 400;

    /** Up to this many stones, a sacrifice may be what kills. More are thrown away, as by filling a seki. */
    private static final int LARGEST_SACRIFICE = 3;

    private final GoRules rules;
    private final GoBoard start;
    private final boolean listsToCheck;
    private final GoRandomPlay random;
    private final Dice dice = new Dice(0);
    private final List<Map<Point, Integer>> owned = List.of(new HashMap<>(), new HashMap<>());
    private int played;
    private int spent;

    PlayoutsByRules(GoRules rules, GoBoard start, boolean listsToCheck) {
        this.rules = rules;
        this.start = start;
        this.listsToCheck = listsToCheck;
        random = new GoRandomPlay(rules);
    }

    @Override
    public boolean mayPlayMore() {
        return played < FEWEST_PLAYOUTS || (played < MOST_PLAYOUTS && spent < BUDGET);
    }

    @Override
    public void playOne(Side first) {
        GoBoard board = start.withTurn(first);
        for (int left = random.moveLimit(board);
                left > 0 && rules.outcome(board).isEmpty();
                left--) {
            spent += listsToCheck ? board.grid().emptyPoints().size() : 1;
            board = rules.play(board, choose(board));
        }
        tally(board.grid());
        played++;
    }

    private Move choose(GoBoard board) {
        return random.randomMove(board, dice, point -> !throwsAway(board, point));
    }

    private static boolean throwsAway(GoBoard board, Point point) {
        if (board.grid().neighbours(point).stream()
                        .filter(board.grid()::isEmpty)
                        .count()
                >= 2) {
            return false;
        }
        Grid<Side> after = Placement.of(board, point).grid();
        if (after.isEmpty(point)) {
            return true;
        }
        Group own = Group.at(point, after);
        return own.isInAtari() && own.stones().size() > LARGEST_SACRIFICE;
    }

    private void tally(Grid<Side> end) {
        List<Region> regions = Region.allOn(end);
        for (Side side : List.of(Side.BLACK, Side.WHITE)) {
            Stream<Point> surrounded = regions.stream()
                    .filter(region -> region.belongsTo(side))
                    .flatMap(region -> region.points().stream());
            Stream.concat(end.pointsOf(side).stream(), surrounded)
                    .forEach(point -> owned.get(side.index()).merge(point, 1, Integer::sum));
        }
    }

    @Override
    public double share(Point point, Side side) {
        return (double) owned.get(side.index()).getOrDefault(point, 0) / played;
    }
}
