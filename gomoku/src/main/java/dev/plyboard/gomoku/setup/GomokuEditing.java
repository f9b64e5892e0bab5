package dev.plyboard.gomoku.setup;

import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.Editing;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.view.Piece;
import dev.plyboard.gomoku.rules.GomokuBoard;
import dev.plyboard.gomoku.rules.GomokuRules;
import dev.plyboard.gomoku.rules.Stage;
import dev.plyboard.gomoku.variant.Renju;
import java.util.List;
import java.util.Optional;

/** Setting up stones. It ends an unfinished opening and cancels a replacement that was due; swaps and captures stay. */
public record GomokuEditing(GomokuRules rules) implements Editing<GomokuBoard, Move> {

    @Override
    public List<Piece> pieces() {
        return List.of(Piece.stone(Side.BLACK), Piece.stone(Side.WHITE));
    }

    @Override
    public GomokuBoard put(GomokuBoard board, Cell cell, Piece piece) {
        return edited(board, board.grid().with((Point) cell, piece.side()), board.toMove());
    }

    @Override
    public GomokuBoard clear(GomokuBoard board, Cell cell) {
        return edited(board, board.grid().without((Point) cell), board.toMove());
    }

    @Override
    public GomokuBoard giveTurn(GomokuBoard board, Side side) {
        return side == board.toMove() ? board : edited(board, board.grid(), side);
    }

    @Override
    public Optional<GomokuBoard> loseByFoul(GomokuBoard board, Move move) {
        return rules instanceof Renju
                        && move instanceof Point point
                        && !board.stage().isOpening()
                ? Renju.afterFoul(board, point)
                : Optional.empty();
    }

    private static GomokuBoard edited(GomokuBoard before, Grid<Side> grid, Side toMove) {
        return GomokuBoard.of(grid, toMove)
                .withOpening(before.opening().at(Stage.PLAY))
                .withCaptures(before.captures());
    }
}
