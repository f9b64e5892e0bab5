package dev.plyboard.gomoku.rules;

import dev.plyboard.api.Prisoners;
import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.grid.StoneBoard;
import java.util.Collection;
import java.util.Optional;

/**
 * A position.
 *
 * @param last the stone just played, if nothing else has changed; a new row can then only run through it
 * @param replacing whether the side to move has earned a {@link Replacement}
 * @param incident whether the latest move was a pass or a foul
 */
public record GomokuBoard(
        Grid<Side> grid,
        Side toMove,
        Optional<Point> last,
        boolean replacing,
        Opening opening,
        Incident incident,
        Prisoners captures)
        implements StoneBoard {
    /** These stones, with an ordinary move to come. */
    public static GomokuBoard of(Grid<Side> grid, Side toMove) {
        return new GomokuBoard(grid, toMove, Optional.empty(), false, Opening.NONE, Incident.NONE, Prisoners.NONE);
    }

    /** The side to move puts a stone on a point, and the turn passes. */
    public GomokuBoard place(Point point) {
        return new GomokuBoard(
                grid.with(point, toMove),
                toMove.opponent(),
                Optional.of(point),
                false,
                opening,
                Incident.NONE,
                captures);
    }

    /** The stones on these points leave the board, and each counts for its owner's opponent. */
    public GomokuBoard capture(Collection<Point> stones) {
        Grid<Side> rest = grid.without(stones);
        Prisoners more = captures.plus(Side.BLACK, lost(Side.WHITE, rest)).plus(Side.WHITE, lost(Side.BLACK, rest));
        return withGrid(rest).withCaptures(more);
    }

    /** The side to move gives up its turn. */
    public GomokuBoard pass() {
        Incident passed = incident == Incident.PASSED ? Incident.BOTH_PASSED : Incident.PASSED;
        return new GomokuBoard(grid, toMove.opponent(), Optional.empty(), false, opening, passed, captures);
    }

    /** The same stones, with a side about to make a replacement. */
    public GomokuBoard awaitingReplacementBy(Side side) {
        return new GomokuBoard(grid, side, last, true, opening, incident, captures);
    }

    /** Other stones, among which a row may lie anywhere. */
    public GomokuBoard withGrid(Grid<Side> other) {
        return new GomokuBoard(other, toMove, Optional.empty(), replacing, opening, incident, captures);
    }

    public GomokuBoard withTurn(Side side) {
        return new GomokuBoard(grid, side, last, replacing, opening, incident, captures);
    }

    public GomokuBoard withOpening(Opening other) {
        return new GomokuBoard(grid, toMove, last, replacing, other, incident, captures);
    }

    public GomokuBoard withStage(Stage other) {
        return withOpening(opening.at(other));
    }

    public GomokuBoard withIncident(Incident latest) {
        return new GomokuBoard(grid, toMove, last, replacing, opening, latest, captures);
    }

    public GomokuBoard withCaptures(Prisoners other) {
        return new GomokuBoard(grid, toMove, last, replacing, opening, incident, other);
    }

    public Stage stage() {
        return opening.stage();
    }

    /** The middle point, or on an even board the upper right of the middle ones. */
    public Point centre() {
        return new Point(grid.width() / 2, grid.height() / 2);
    }

    /** How many stones lie on the board. */
    public int stones() {
        return grid.count(Side.BLACK) + grid.count(Side.WHITE);
    }

    /** How many stones lie on the board or have been captured. */
    public int stonesPlayed() {
        return stones() + captures.black() + captures.white();
    }

    @Override
    public int capturedBy(Side side) {
        return captures.by(side);
    }

    private int lost(Side side, Grid<Side> rest) {
        return grid.count(side) - rest.count(side);
    }
}
