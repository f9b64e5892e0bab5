package dev.plyboard.go.setup;

import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Editing;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.view.Piece;
import dev.plyboard.go.rules.GoBoard;
import dev.plyboard.go.rules.GoRules;
import dev.plyboard.go.rules.Handicap;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Setting up stones, and the faults that a record of Go gets away with. */
public record GoEditing(GoRules rules) implements Editing<GoBoard, Move> {
    private static final Set<String> FORGIVEN = Set.of("ko", "superko", "suicide");

    @Override
    public List<Piece> pieces() {
        return List.of(Piece.stone(Side.BLACK), Piece.stone(Side.WHITE));
    }

    @Override
    public GoBoard put(GoBoard board, Cell cell, Piece piece) {
        return board.withStones(board.grid().with((Point) cell, piece.side()));
    }

    @Override
    public GoBoard clear(GoBoard board, Cell cell) {
        return board.withStones(board.grid().without((Point) cell));
    }

    @Override
    public GoBoard giveTurn(GoBoard board, Side side) {
        return side == board.toMove() ? board : board.withTurn(side);
    }

    /** White would be paid for stones that Black never had. */
    @Override
    public Optional<String> lackBeforePlay(GoBoard board) {
        Handicap handicap = rules.terms().handicap();
        boolean hadNoStone = board.grid().count(Side.BLACK) + board.capturedBy(Side.WHITE) == 0;
        return handicap.isTaken() && handicap.placing() == Handicap.Placing.GIVEN && hadNoStone
                ? Optional.of(
                        "the placement 'given' needs a position with the handicap stones; set one up, or choose 'fixed' or 'free'")
                : Optional.empty();
    }

    @Override
    public boolean forgivesMovesOutOfTurn() {
        return true;
    }

    /** A forced ko still captures, and a forced suicide gives its stones to the opponent. */
    @Override
    public Optional<GoBoard> force(GoBoard board, Move move, Violation violation) {
        return FORGIVEN.contains(violation.rule()) ? Optional.of(rules.play(board, move)) : Optional.empty();
    }
}
