package dev.plyboard.checkers.exercise;

import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Direction;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.checkers.rules.Checker;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersMove;
import dev.plyboard.checkers.rules.CheckersRules;
import dev.plyboard.engine.exercise.Boards;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.random.RandomGenerator;

/** Games that have just ended, or nearly: by a blockade, by repetition, or by a long walk of the kings. */
record RandomEndings(CheckersRules rules, RandomGenerator random) {
    private static final int TURNS_TO_DRAW = 80;

    Ending next() {
        int kind = random.nextInt(10);
        if (kind < 5) {
            return blockade();
        }
        return kind < 9 ? walk(random.nextInt(4, 16), true) : walk(TURNS_TO_DRAW + random.nextInt(-2, 4), false);
    }

    /** Up to two pieces, with most of the squares round them taken by the opponent. */
    private Ending blockade() {
        Side side = Boards.anySide(random);
        Grid<Character> board = anywhere(LetterBoard.EMPTY, side.opponent(), 3);
        for (int pieces = random.nextInt(8) == 0 ? 0 : random.nextInt(1, 3); pieces > 0; pieces--) {
            Point square = Boards.anyOf(LetterBoard.SQUARES.all(), random);
            board = LetterBoard.place(board, square, side, 4, random);
            boolean king = LetterBoard.pieceOn(square, board).isKing();
            for (Direction diagonal : Direction.DIAGONAL) {
                boolean ahead = diagonal.dy() == (side == Side.WHITE ? 1 : -1);
                for (int steps = 1; steps <= 2; steps++) {
                    if (random.nextDouble() < (ahead ? 0.9 : king ? 0.7 : 0.2)) {
                        board = LetterBoard.place(board, square.step(diagonal, steps), side.opponent(), 4, random);
                    }
                }
            }
        }
        return new Ending(List.of(board), side);
    }

    private Grid<Character> anywhere(Grid<Character> board, Side side, int kingOneIn) {
        return LetterBoard.place(board, Boards.anyOf(LetterBoard.SQUARES.all(), random), side, kingOneIn, random);
    }

    private Ending walk(int turns, boolean toAndFro) {
        Grid<Character> start = LetterBoard.EMPTY;
        for (Side side : List.of(Side.BLACK, Side.WHITE)) {
            start = anywhere(anywhere(anywhere(start, side, 1), side, 1), side, 100);
        }
        CheckersBoard board = CheckersBoard.of(LetterBoard.checkers(start), Boards.anySide(random));
        List<CheckersBoard> game = new ArrayList<>(List.of(board));
        int manMovesAt = random.nextInt(1, 12);
        while (game.size() <= turns && rules.outcome(board).isEmpty()) {
            board = choose(game, toAndFro, game.size() == manMovesAt);
            game.add(board);
        }
        return Ending.of(game);
    }

    /** The next board, by a move that offers no capture if there is one. */
    private CheckersBoard choose(List<CheckersBoard> game, boolean toAndFro, boolean man) {
        CheckersBoard board = game.get(game.size() - 1);
        List<CheckersMove> moves = new ArrayList<>(rules.legalMoves(board));
        Collections.rotate(moves, random.nextInt(moves.size()));
        Grid<Checker> before = game.get(Math.max(0, game.size() - 3)).grid();
        boolean back = toAndFro && random.nextInt(8) > 0;
        moves.sort(Comparator.comparing(
                        (CheckersMove move) -> board.grid().holds(move.from(), Checker.man(board.toMove())) != man)
                .thenComparing(move -> (before.isEmpty(move.from()) && !before.isEmpty(move.to())) != back));
        return moves.stream()
                .map(move -> rules.play(board, move))
                .filter(next -> rules.legalMoves(next).stream().noneMatch(CheckersMove::isCapture))
                .findFirst()
                .orElseGet(() -> rules.play(board, moves.get(0)));
    }
}
