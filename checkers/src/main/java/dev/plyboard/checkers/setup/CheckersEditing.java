package dev.plyboard.checkers.setup;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.Editing;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.view.Piece;
import dev.plyboard.checkers.rules.Checker;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersMove;
import dev.plyboard.checkers.rules.CheckersRules;
import dev.plyboard.checkers.view.CheckersView;
import java.util.List;
import java.util.stream.Stream;

/** Puts men and kings on the board. A man put on its far row stays a man, as in some published problems. */
public record CheckersEditing(CheckersRules rules) implements Editing<CheckersBoard, CheckersMove> {

    /** A board with these pieces, or a {@link BadInputException} if the variant's set does not hold them. A changed rule may bring any pieces into play. */
    public static CheckersBoard setUp(Grid<Checker> grid, Side toMove, CheckersRules rules) {
        CheckersBoard board = CheckersBoard.of(grid, toMove);
        if (rules.changesARule()) {
            return board;
        }
        for (Side side : List.of(Side.WHITE, Side.BLACK)) {
            int pieces = board.position().pieces(side);
            if (pieces > rules.squares().menEach()) {
                throw new BadInputException((side == Side.WHITE ? "White" : "Black") + " has " + pieces
                        + " pieces, but a side has at most " + rules.squares().menEach() + " in the "
                        + rules.settings().variant() + " variant");
            } else if (rules.farRowWins() && board.position().kings(side) > 0) {
                throw new BadInputException(
                        "there are no kings in the " + rules.settings().variant() + " variant");
            }
        }
        return board;
    }

    @Override
    public List<Piece> pieces() {
        return Stream.of(Checker.values())
                .filter(checker -> checker.isMan() || !rules.farRowWins())
                .map(CheckersView::piece)
                .toList();
    }

    @Override
    public CheckersBoard put(CheckersBoard board, Cell cell, Piece piece) {
        Checker checker = piece.symbol().equals(Piece.CROWN) ? Checker.king(piece.side()) : Checker.man(piece.side());
        return changed(board, board.grid().with((Point) cell, checker), board.toMove());
    }

    @Override
    public CheckersBoard clear(CheckersBoard board, Cell cell) {
        return changed(board, board.grid().without((Point) cell), board.toMove());
    }

    @Override
    public CheckersBoard giveTurn(CheckersBoard board, Side side) {
        return changed(board, board.grid(), side);
    }

    private CheckersBoard changed(CheckersBoard board, Grid<Checker> grid, Side toMove) {
        return board.with(setUp(grid, toMove, rules).grid(), toMove);
    }
}
