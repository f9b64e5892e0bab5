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
import dev.plyboard.checkers.rules.RuleBook;
import dev.plyboard.checkers.view.CheckersView;
import java.util.List;
import java.util.stream.Stream;

/** Puts men and kings on the board. A man put on its far row stays a man, as in some published problems. */
public final class CheckersEditing implements Editing<CheckersBoard, CheckersMove> {
    private final RuleBook book;

    public CheckersEditing(RuleBook book) {
        this.book = book;
    }

    /** A board with these pieces, or a {@link BadInputException} if the variant's set does not hold them. */
    public static CheckersBoard setUp(Grid<Checker> grid, Side toMove, RuleBook book) {
        CheckersBoard board = CheckersBoard.of(grid, toMove);
        for (Side side : List.of(Side.WHITE, Side.BLACK)) {
            int pieces = board.position().pieces(side);
            if (pieces > book.squares().menEach()) {
                throw new BadInputException((side == Side.WHITE ? "White" : "Black") + " has " + pieces
                        + " pieces, but a side has at most " + book.squares().menEach() + " in the "
                        + book.variant().id() + " variant");
            } else if (book.farRowWins() && board.position().kings(side) > 0) {
                throw new BadInputException(
                        "there are no kings in the " + book.variant().id() + " variant");
            }
        }
        return board;
    }

    @Override
    public List<Piece> pieces() {
        return Stream.of(Checker.values())
                .filter(checker -> checker.isMan() || !book.farRowWins())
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

    /** What was captured stays captured, but the draw rules start afresh. */
    private CheckersBoard changed(CheckersBoard board, Grid<Checker> grid, Side toMove) {
        CheckersBoard fresh = setUp(grid, toMove, book);
        return new CheckersBoard(fresh.position(), board.takenByBlack(), board.takenByWhite(), fresh.drawCounts());
    }
}
