package dev.plyboard.api.grid;

import dev.plyboard.api.Outcome;
import dev.plyboard.api.Side;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/**
 * A ready board for sides that each have one kind of piece. {@link #place(Point)} and {@link #pass} are for two sides;
 * with more, make the next board with {@link #of}.
 *
 * <pre>{@code
 * GridBoard board = GridBoard.empty(3, 3).place(new Point(1, 1));
 * Optional<Outcome> end = board.winByRow(3).or(board::drawIfFull);
 * }</pre>
 *
 * @param last the point just played, if nothing else has changed since; a new row can only run through it
 */
public record GridBoard(Grid<Side> grid, Side toMove, Optional<Point> last) implements StoneBoard {
    /** An empty board of squares, with the first side to move. */
    public static GridBoard empty(int width, int height) {
        return of(Grid.square(width, height), Side.FIRST);
    }

    public static GridBoard of(Grid<Side> grid, Side toMove) {
        return new GridBoard(grid, toMove, Optional.empty());
    }

    /** This board with opposite edges joined. */
    public GridBoard wrapped(Wrap wrap) {
        return of(grid.wrapped(wrap), toMove);
    }

    /** The side to move puts a piece on a point, and the turn passes. */
    public GridBoard place(Point point) {
        return new GridBoard(grid.with(point, toMove), toMove.opponent(), Optional.of(point));
    }

    /** The side to move takes all these points, and the turn passes. */
    public GridBoard place(Collection<Point> points) {
        return of(grid.with(points, toMove), toMove.opponent());
    }

    /** The turn passes. */
    public GridBoard pass() {
        return of(grid, toMove.opponent());
    }

    /** Where a new row or chain must run through: the point just played, or any point if there is no such one. */
    public List<Point> changed() {
        return last.map(List::of).orElseGet(grid::points);
    }

    /** The win of a side that has at least so many pieces in a straight line. */
    public Optional<Outcome> winByRow(int length) {
        for (Point point : changed()) {
            for (Direction axis : grid.axes()) {
                Optional<Side> owner = grid.get(point).filter(side -> grid.lineLength(point, axis, side) >= length);
                if (owner.isPresent()) {
                    return Optional.of(Outcome.byRow(owner.get(), grid.lineThrough(point, axis)));
                }
            }
        }
        return Optional.empty();
    }

    /** A draw, if no point is empty. */
    public Optional<Outcome> drawIfFull() {
        return grid.isFull() ? Optional.of(Outcome.draw("the board is full")) : Optional.empty();
    }
}
