package dev.plyboard.go.exercise;

import dev.plyboard.api.Move;
import dev.plyboard.api.Pass;
import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.engine.exercise.Boards;
import dev.plyboard.go.rules.GoBoard;
import dev.plyboard.go.rules.GoRules;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The boards of a game under the Chinese rules, and the next move.
 *
 * @param boards from the start, with one more for each move or pass
 */
record GameSoFar(List<Grid<Side>> boards, Side side, Point point) {

    /** The game that has led to a board. */
    static GameSoFar of(List<GoBoard> game, Point point) {
        return new GameSoFar(
                game.stream().map(GoBoard::grid).toList(),
                game.get(game.size() - 1).toMove(),
                point);
    }

    Grid<Side> now() {
        return boards.get(boards.size() - 1);
    }

    Side first() {
        return boards.size() % 2 == 1 ? side : side.opponent();
    }

    /** Each is the stone that appears, or else a pass. */
    List<Move> moves() {
        return IntStream.range(1, boards.size())
                .mapToObj(move -> Boards.occupied(boards.get(move)).stream()
                        .filter(boards.get(move - 1)::isEmpty)
                        .map(Move.class::cast)
                        .findFirst()
                        .orElse(Pass.PASS))
                .toList();
    }

    /** The last board with its past, unless the rules lead to other boards than these. */
    Optional<GoBoard> replayed(GoRules rules) {
        GoBoard board = GoBoard.of(boards.get(0), first());
        Iterator<Grid<Side>> recorded = boards.listIterator(1);
        for (Move move : moves()) {
            if (rules.check(board, move).isPresent()) {
                return Optional.empty();
            }
            board = rules.play(board, move);
            if (!board.grid().equals(recorded.next())) {
                return Optional.empty();
            }
        }
        return Optional.of(board);
    }
}
