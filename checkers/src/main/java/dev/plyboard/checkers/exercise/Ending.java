package dev.plyboard.checkers.exercise;

import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.checkers.rules.Checker;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersMove;
import dev.plyboard.checkers.rules.CheckersRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The boards of a game under the English rules, and the side to move on the last.
 *
 * @param boards from the start, with one more for each turn
 */
record Ending(List<Grid<Character>> boards, Side toMove) {

    static Ending of(List<CheckersBoard> game) {
        return new Ending(
                game.stream().map(board -> LetterBoard.of(board.grid())).toList(),
                game.get(game.size() - 1).toMove());
    }

    Grid<Character> now() {
        return boards.get(boards.size() - 1);
    }

    /** A game as the rules played it. */
    record Replay(List<CheckersMove> moves, CheckersBoard last) {}

    /** Nothing, if legal moves do not lead through these boards, or the game ends before the last. */
    Optional<Replay> replayed(CheckersRules rules) {
        Side first = boards.size() % 2 == 1 ? toMove : toMove.opponent();
        CheckersBoard board = CheckersBoard.of(LetterBoard.checkers(boards.get(0)), first);
        List<CheckersMove> moves = new ArrayList<>();
        for (Grid<Character> next : boards.subList(1, boards.size())) {
            Optional<CheckersMove> move = moveTo(LetterBoard.checkers(next), board, rules);
            if (move.isEmpty() || rules.outcome(board).isPresent()) {
                return Optional.empty();
            }
            moves.add(move.get());
            board = rules.play(board, move.get());
        }
        return Optional.of(new Replay(moves, board));
    }

    private static Optional<CheckersMove> moveTo(Grid<Checker> next, CheckersBoard board, CheckersRules rules) {
        return rules.legalMoves(board).stream()
                .filter(move -> !next.isEmpty(move.to())
                        && rules.play(board, move).grid().equals(next))
                .findFirst();
    }
}
