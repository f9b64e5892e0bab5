package dev.plyboard.go.exercise;

import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.engine.exercise.Boards;
import dev.plyboard.go.rules.Group;
import java.util.random.RandomGenerator;

/** Crowded boards on which every group has a liberty, as after any move. */
final class RandomStones {
    private RandomStones() {}

    static Grid<Side> on(int width, int height, RandomGenerator random) {
        Grid<Side> board = Boards.sprinkled(Grid.square(width, height), random.nextDouble(0.5, 0.95), random);
        for (Group group : Group.allOn(board)) {
            Point stone = group.stones().iterator().next();
            if (Group.at(stone, board).hasNoLiberty()) {
                board = board.without(stone);
            }
        }
        return board;
    }
}
