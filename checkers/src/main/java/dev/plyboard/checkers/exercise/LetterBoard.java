package dev.plyboard.checkers.exercise;

import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Coordinates;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.GridView;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import dev.plyboard.checkers.rules.Checker;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.Squares;
import dev.plyboard.checkers.view.CheckersView;
import dev.plyboard.engine.exercise.Boards;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;

/** The board as a student gets it: 8x8, with b and w for men, and B and W for kings. */
final class LetterBoard {
    static final Squares SQUARES = Squares.EIGHT_BY_EIGHT;
    static final Grid<Character> EMPTY = Grid.square(8, 8);

    /** In the order of {@link Checker}. */
    private static final String LETTERS = "bBwW";

    private LetterBoard() {}

    /** Pieces such as "wc3 Bd4". */
    static Grid<Character> of(String pieces) {
        Grid<Character> board = EMPTY;
        for (String piece : pieces.split(" ")) {
            board = board.with(Boards.point(piece.substring(1)), piece.charAt(0));
        }
        return board;
    }

    static Grid<Character> of(Grid<Checker> grid) {
        Grid<Character> board = EMPTY;
        for (Checker checker : Checker.values()) {
            board = board.with(grid.pointsOf(checker), letter(checker));
        }
        return board;
    }

    static Grid<Checker> checkers(Grid<Character> board) {
        Grid<Checker> grid = SQUARES.emptyGrid();
        for (Checker checker : Checker.values()) {
            grid = grid.with(board.pointsOf(letter(checker)), checker);
        }
        return grid;
    }

    private static char letter(Checker checker) {
        return LETTERS.charAt(checker.ordinal());
    }

    static Checker pieceOn(Point square, Grid<Character> board) {
        return Checker.values()[LETTERS.indexOf(board.get(square).orElseThrow())];
    }

    /** The real board, with the owner of a piece to move. */
    static CheckersBoard moving(Point square, Grid<Character> board) {
        return CheckersBoard.of(checkers(board), pieceOn(square, board).side());
    }

    /** A piece on a square, if that is empty: a king one time in so many, and always on its far row. */
    static Grid<Character> place(Grid<Character> board, Point square, Side side, int oneIn, RandomGenerator random) {
        boolean king = random.nextInt(oneIn) == 0 || SQUARES.isFarRow(square, side);
        return board.isEmpty(square)
                ? board.with(square, letter(king ? Checker.king(side) : Checker.man(side)))
                : board;
    }

    static Grid<Character> sprinkled(Grid<Character> board, double share, RandomGenerator random) {
        Grid<Character> more = board;
        for (Point square : SQUARES.all()) {
            more = random.nextDouble() < share ? place(more, square, Boards.anySide(random), 5, random) : more;
        }
        return more;
    }

    /** "W on d8, b on e7". */
    static String list(Grid<Character> board) {
        return Boards.occupied(board).stream()
                .map(square -> board.get(square).orElseThrow() + " on " + square)
                .collect(Collectors.joining(", "));
    }

    static String write(List<Point> route, String sign) {
        return route.stream().map(String::valueOf).collect(Collectors.joining(sign));
    }

    static View view(Grid<Character> board) {
        return GridView.cells(checkers(board), CheckersView::piece, Place.Shape.DARK_SQUARE)
                .withLabels(GridView.labels(board, Coordinates.STANDARD));
    }
}
