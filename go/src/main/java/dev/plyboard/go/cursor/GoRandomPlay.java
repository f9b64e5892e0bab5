package dev.plyboard.go.cursor;

import dev.plyboard.api.Capability;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Pass;
import dev.plyboard.api.Rules;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.RandomPlay;
import dev.plyboard.api.grid.Direction;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.go.rules.GoBoard;
import dev.plyboard.go.rules.GoRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/**
 * Random games that end: a player fills no own eye while a pass is allowed, and passes only when nothing else is left.
 * Each move and the result are the rules' own, so this holds for a subclass that changes them.
 */
public record GoRandomPlay(GoRules game) implements RandomPlay<GoBoard, Move>, Capability.ForAnyRules {
    /** Without superko a random game can cycle, so it is stopped after this many moves for each point. */
    static final int MOVES_PER_POINT = 3;

    @Override
    public Move randomMove(GoBoard board, RandomGenerator random) {
        return randomMove(board, random, point -> true);
    }

    /** The same, with only those stones that seem worth playing. */
    public Move randomMove(GoBoard board, RandomGenerator random, Predicate<Point> worthPlaying) {
        Rules<GoBoard, Move> rules = game.rules();
        List<Point> untried = new ArrayList<>(board.grid().emptyPoints());
        while (!untried.isEmpty()) {
            Collections.swap(untried, random.nextInt(untried.size()), untried.size() - 1);
            Point point = untried.remove(untried.size() - 1);
            if (!isEye(point, board.grid(), board.toMove())
                    && worthPlaying.test(point)
                    && rules.check(board, point).isEmpty()) {
                return point;
            }
        }
        if (rules.check(board, Pass.PASS).isEmpty()) {
            return Pass.PASS;
        }
        List<Move> forced = rules.legalMoves(board);
        return forced.get(random.nextInt(forced.size()));
    }

    @Override
    public int moveLimit(GoBoard board) {
        return MOVES_PER_POINT * board.grid().points().size();
    }

    @Override
    public Outcome adjudicate(GoBoard board) {
        return game.outcomeIfStopped(board);
    }

    /** An eye has only own neighbours, and at most one opposing stone on its diagonals; on the edge, none. */
    static boolean isEye(Point point, Grid<Side> grid, Side side) {
        List<Point> neighbours = grid.neighbours(point);
        if (!neighbours.stream().allMatch(neighbour -> grid.holds(neighbour, side))) {
            return false;
        }
        long opposing = Direction.DIAGONAL.stream()
                .filter(diagonal -> grid.holds(grid.step(point, diagonal), side.opponent()))
                .count();
        return opposing <= (neighbours.size() == 4 ? 1 : 0);
    }
}
