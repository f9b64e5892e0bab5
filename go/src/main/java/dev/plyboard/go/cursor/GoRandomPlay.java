package dev.plyboard.go.cursor;

import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Pass;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.RandomPlay;
import dev.plyboard.api.grid.Direction;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.go.rules.GoBoard;
import dev.plyboard.go.rules.GoRules;
import dev.plyboard.go.rules.Terms;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;

/** Random games that end: a player never fills an own eye, and passes only when nothing else is left. */
public final class GoRandomPlay implements RandomPlay<GoBoard, Move> {
    /** Without superko a random game can cycle, so it is stopped after this many moves for each point. */
    static final int MOVES_PER_POINT = 3;

    private final GoRules rules;
    private final Terms terms;

    public GoRandomPlay(GoRules rules, Terms terms) {
        this.rules = rules;
        this.terms = terms;
    }

    @Override
    public Move randomMove(GoBoard board, RandomGenerator random) {
        List<Point> untried = new ArrayList<>(board.grid().emptyPoints());
        while (!untried.isEmpty()) {
            Collections.swap(untried, random.nextInt(untried.size()), untried.size() - 1);
            Point point = untried.remove(untried.size() - 1);
            if (!isEye(point, board.grid(), board.toMove())
                    && rules.check(board, point).isEmpty()) {
                return point;
            }
        }
        return Pass.PASS;
    }

    @Override
    public int moveLimit(GoBoard board) {
        return MOVES_PER_POINT * terms.size().area();
    }

    @Override
    public Outcome adjudicate(GoBoard board) {
        return terms.ruleset().finalCount(board, terms);
    }

    /** An eye has only own neighbours, and at most one opposing stone on its diagonals; on the edge, none. */
    static boolean isEye(Point point, Grid<Side> grid, Side side) {
        List<Point> neighbours = grid.neighbours(point);
        if (!neighbours.stream().allMatch(neighbour -> grid.holds(neighbour, side))) {
            return false;
        }
        long opposing = Direction.DIAGONAL.stream()
                .filter(diagonal -> grid.holds(point.step(diagonal), side.opponent()))
                .count();
        return opposing <= (neighbours.size() == 4 ? 1 : 0);
    }
}
