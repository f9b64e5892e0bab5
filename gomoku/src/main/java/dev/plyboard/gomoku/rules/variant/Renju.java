package dev.plyboard.gomoku.rules.variant;

import static dev.plyboard.gomoku.rules.Terms.FIVE;
import static java.util.function.Predicate.not;

import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Side;
import dev.plyboard.api.Variant;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Trace;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.gomoku.rules.Fouls;
import dev.plyboard.gomoku.rules.GomokuBoard;
import dev.plyboard.gomoku.rules.GomokuRules;
import dev.plyboard.gomoku.rules.Row;
import dev.plyboard.gomoku.rules.Terms;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Black needs exactly five, and may not make an overline, a double four or a double three: see {@link Fouls}. White
 * plays freely, and wins with five or more.
 */
public final class Renju extends GomokuRules {
    public static final Variant VARIANT =
            new Variant("renju", "Black needs exactly five and may not play a foul; White wins with five or more");

    public Renju(Terms terms, Trace trace) {
        super(terms, trace);
    }

    @Override
    protected boolean wins(Row row, Grid<Side> grid) {
        return row.size() == FIVE || row.owner() == Side.WHITE;
    }

    @Override
    public List<Move> legalMoves(GomokuBoard board) {
        return board.grid().emptyPoints().stream()
                .filter(not(forbiddenOn(board)))
                .map(Move.class::cast)
                .toList();
    }

    @Override
    public Optional<Violation> check(GomokuBoard board, Move move) {
        return super.check(board, move).or(() -> foul((Point) move, board));
    }

    private Optional<Violation> foul(Point point, GomokuBoard board) {
        return board.toMove() == Side.BLACK ? new Fouls(board.grid(), trace).at(point) : Optional.empty();
    }

    /** There is no passing here, so a board that has nothing but fouls left for Black is as good as full. */
    @Override
    public Optional<Outcome> outcome(GomokuBoard board) {
        return super.outcome(board)
                .or(() -> board.grid().emptyPoints().stream().allMatch(forbiddenOn(board))
                        ? Optional.of(Outcome.draw("every empty point is a foul"))
                        : Optional.empty());
    }

    /** Tells which empty points the side to move is barred from. A trace follows one move, so it hears none of this. */
    public static Predicate<Point> forbiddenOn(GomokuBoard board) {
        Fouls fouls = new Fouls(board.grid(), Trace.OFF);
        return point -> board.toMove() == Side.BLACK && fouls.at(point).isPresent();
    }
}
