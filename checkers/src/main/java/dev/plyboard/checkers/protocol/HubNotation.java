package dev.plyboard.checkers.protocol;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Notation;
import dev.plyboard.api.Side;
import dev.plyboard.api.Violation;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.checkers.Checkers;
import dev.plyboard.checkers.rules.Checker;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersMove;
import dev.plyboard.checkers.rules.Squares;
import dev.plyboard.checkers.setup.CheckersEditing;
import dev.plyboard.engine.text.PlainText;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Positions as a letter a square, and captures as the two ends and then the victims: {@code 28x19x23}. */
record HubNotation(Checkers game) implements Notation<CheckersBoard, CheckersMove> {
    /** In the order of {@link Checker}. */
    private static final String PIECES = "bBwW";

    private static final char EMPTY = 'e';

    String writePosition(CheckersBoard board) {
        StringBuilder text = new StringBuilder(board.toMove() == Side.WHITE ? "W" : "B");
        for (Point square : squares().all()) {
            text.append(board.grid()
                    .get(square)
                    .map(piece -> PIECES.charAt(piece.ordinal()))
                    .orElse(EMPTY));
        }
        return text.toString();
    }

    CheckersBoard readPosition(String text) {
        List<Point> all = squares().all();
        if (!text.matches("[WB][bBwWe]{" + all.size() + "}")) {
            throw new BadInputException(
                    "a position is W or B, then one of wbWBe for each of " + all.size() + " squares");
        }
        Grid<Checker> grid = squares().emptyGrid();
        for (int at = 1; at < text.length(); at++) {
            if (text.charAt(at) != EMPTY) {
                grid = grid.with(all.get(at - 1), Checker.values()[PIECES.indexOf(text.charAt(at))]);
            }
        }
        return CheckersEditing.setUp(grid, text.startsWith("W") ? Side.WHITE : Side.BLACK, game.book());
    }

    @Override
    public String write(CheckersBoard board, CheckersMove move) {
        return write(move);
    }

    String write(CheckersMove move) {
        return numbers(move).stream().map(String::valueOf).collect(Collectors.joining(move.isCapture() ? "x" : "-"));
    }

    /** The victims may come in any order. Only legal moves can be read. */
    @Override
    public CheckersMove read(CheckersBoard board, String text) {
        List<Integer> given = text.matches("\\d{1,2}([-x]\\d{1,2}){1,50}")
                ? Stream.of(text.split("[-x]")).map(Integer::valueOf).toList()
                : List.of();
        List<Integer> sorted = Stream.concat(
                        given.stream().limit(2), given.stream().skip(2).sorted())
                .toList();
        return game.rules().legalMoves(board).stream()
                .filter(move -> numbers(move).equals(sorted))
                .findFirst()
                .orElseThrow(() -> new IllegalMoveException(
                        Violation.of("illegal", "'{}' is not a legal move here", PlainText.excerpt(text))));
    }

    String writeLine(List<CheckersMove> moves) {
        return moves.stream().map(this::write).collect(Collectors.joining(" "));
    }

    private List<Integer> numbers(CheckersMove move) {
        return Stream.concat(
                        Stream.of(move.from(), move.to()).map(squares()::number),
                        move.victims().stream().map(squares()::number).sorted())
                .toList();
    }

    private Squares squares() {
        return game.book().squares();
    }
}
