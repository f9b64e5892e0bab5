package dev.plyboard.go.rules;

import dev.plyboard.api.Move;
import dev.plyboard.api.Pass;
import dev.plyboard.api.Prisoners;
import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.grid.StoneBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The stones, and all else that the rules must remember.
 *
 * @param ko the point on which the side to move may not take back a ko
 * @param passes how many passes in a row were just made
 * @param handicapToPlace how many free handicap stones Black has yet to place
 */
public record GoBoard(
        Grid<Side> grid,
        Side toMove,
        Optional<Point> ko,
        int passes,
        Prisoners captures,
        int handicapToPlace,
        Past past)
        implements StoneBoard {

    /** A board on which nothing has happened yet. */
    public static GoBoard of(Grid<Side> grid, Side toMove) {
        return of(grid, toMove, 0);
    }

    static GoBoard of(Grid<Side> grid, Side toMove, int handicapToPlace) {
        Past past = Past.startingWith(new Situation(grid, toMove), 0);
        return new GoBoard(grid, toMove, Optional.empty(), 0, Prisoners.NONE, handicapToPlace, past);
    }

    @Override
    public int capturedBy(Side side) {
        return captures.by(side);
    }

    public boolean bothPassed() {
        return passes >= 2;
    }

    /** A new list of the moves that come into question: a stone on each empty point, and the pass. */
    public List<Move> candidates() {
        List<Move> moves = new ArrayList<>(grid.emptyPoints());
        moves.add(Pass.PASS);
        return moves;
    }

    /** The turn changes, unless Black has more handicap stones to place. Stones lost by suicide count as captured. */
    GoBoard after(Placement placement) {
        int toPlace = Math.max(0, handicapToPlace - 1);
        Side next = toPlace > 0 ? toMove : toMove.opponent();
        Prisoners taken = captures.plus(toMove, placement.captured().size())
                .plus(toMove.opponent(), placement.lost().size());
        Past longer = past.afterStone(new Situation(placement.grid(), next));
        return new GoBoard(placement.grid(), next, placement.ko(), 0, taken, toPlace, longer);
    }

    /** A pass lifts the ban on a ko, and gives up any handicap stones that are still to be placed. */
    GoBoard afterPass() {
        Side next = toMove.opponent();
        Past longer = past.afterPass(new Situation(grid, next));
        return new GoBoard(grid, next, Optional.empty(), passes + 1, captures, 0, longer);
    }

    /** This board with the passes forgotten, so that play can go on. */
    public GoBoard resumed() {
        return new GoBoard(grid, toMove, ko, 0, captures, handicapToPlace, past);
    }

    /** This board as if both players had just passed. */
    GoBoard stopped() {
        return new GoBoard(grid, toMove, Optional.empty(), Math.max(2, passes), captures, 0, past);
    }

    /** This board without its dead stones, which are prisoners where those count. */
    public GoBoard lifting(Set<Point> dead, Counting counting) {
        Grid<Side> living = grid.without(dead);
        Prisoners taken = counting == Counting.AREA
                ? captures
                : captures.plus(Side.BLACK, grid.count(Side.WHITE) - living.count(Side.WHITE))
                        .plus(Side.WHITE, grid.count(Side.BLACK) - living.count(Side.BLACK));
        return new GoBoard(living, toMove, ko, passes, taken, handicapToPlace, past);
    }

    /** This board with other stones, set up by hand. */
    public GoBoard withStones(Grid<Side> stones) {
        return setUp(stones, toMove);
    }

    /** This board with the turn given by hand. */
    public GoBoard withTurn(Side side) {
        return setUp(grid, side);
    }

    /** Setting up keeps the captures, and forgets the ko, the passes and the earlier positions. */
    private GoBoard setUp(Grid<Side> stones, Side side) {
        Past restarted = Past.startingWith(new Situation(stones, side), past.moves());
        int toPlace = side == Side.BLACK && stones.count(Side.WHITE) == 0 ? handicapToPlace : 0;
        return new GoBoard(stones, side, Optional.empty(), 0, captures, toPlace, restarted);
    }
}
