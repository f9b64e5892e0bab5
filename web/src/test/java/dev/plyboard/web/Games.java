package dev.plyboard.web;

import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.grid.GridBoard;
import dev.plyboard.api.grid.GridGame;
import dev.plyboard.api.grid.Point;
import java.util.List;
import java.util.Optional;

/** Small games for the server's tests. */
final class Games {
    private Games() {}

    /** Three in a row on a board of four by four. */
    public static class Three extends GridGame<Point> {
        @Override
        public GridBoard start() {
            return GridBoard.empty(4, 4);
        }

        @Override
        public List<Point> legalMoves(GridBoard board) {
            return board.grid().emptyPoints();
        }

        @Override
        public GridBoard play(GridBoard board, Point move) {
            return board.place(move);
        }

        @Override
        public Optional<Outcome> outcome(GridBoard board) {
            return board.winByRow(3).or(board::drawIfFull);
        }
    }

    /** Two of its moves take the same click, and its rules fail after the third. */
    public static class Odd extends GridGame<Odd.Deed> {
        record Deed(String name, Point point) implements Move {
            @Override
            public List<Cell> path() {
                return List.of(point);
            }

            @Override
            public String toString() {
                return name;
            }
        }

        @Override
        public GridBoard start() {
            return GridBoard.empty(2, 1);
        }

        @Override
        public List<Deed> legalMoves(GridBoard board) {
            Point left = new Point(0, 0);
            return List.of(new Deed("this", left), new Deed("that", left), new Deed("fail", new Point(1, 0)));
        }

        @Override
        public GridBoard play(GridBoard board, Deed deed) {
            if (deed.name().equals("fail")) {
                throw new IllegalStateException("a fault that the test asked for");
            }
            return board;
        }

        @Override
        public Optional<Outcome> outcome(GridBoard board) {
            return Optional.empty();
        }
    }
}
