package dev.plyboard.engine.survey;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.GridBoard;
import dev.plyboard.api.grid.Point;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ObjIntConsumer;

/** Reads boards into the inputs of a network, for one thread. An input that the network does not know is left out. */
public final class BoardReader<B extends Board> {
    private final Game<B, ?> game;
    private final Map<String, Integer> byName = new HashMap<>();
    private final Map<Object, Integer> byKey = new HashMap<>();
    private int[] byPoint = new int[0];

    public BoardReader(Game<B, ?> game, List<String> names) {
        this.game = game;
        names.forEach(name -> byName.put(name, byName.size()));
    }

    /** Tells each input of a board, by its key. */
    public static <B extends Board> void visit(Game<B, ?> game, B board, ObjIntConsumer<Object> inputs) {
        if (board instanceof GridBoard plain) {
            plain.grid()
                    .points()
                    .forEach(point -> inputs.accept(
                            point,
                            plain.grid()
                                    .get(point)
                                    .map(side -> side.index() + 1)
                                    .orElse(0)));
        } else {
            ViewInputs.read(game.view(board), inputs);
        }
    }

    public int[] read(B board) {
        int[] inputs = new int[byName.size()];
        if (board instanceof GridBoard plain) {
            readGrid(plain.grid(), inputs);
        } else {
            visit(game, board, (key, content) -> {
                int input = indexOf(key);
                if (input >= 0) {
                    inputs[input] = content;
                }
            });
        }
        return inputs;
    }

    /** The same as {@link #visit} tells. Such a board is all in its grid, which is read many times faster than a view. */
    private void readGrid(Grid<Side> grid, int[] inputs) {
        int width = grid.width();
        if (byPoint.length != width * grid.height()) {
            byPoint = new int[width * grid.height()];
            Arrays.setAll(byPoint, at -> indexOf(new Point(at % width, at / width)));
        }
        for (int side = 0, sides = game.sides().size(); side < sides; side++) {
            for (Point point : grid.pointsOf(Side.of(side))) {
                int input = byPoint[point.y() * width + point.x()];
                if (input >= 0) {
                    inputs[input] = side + 1;
                }
            }
        }
    }

    /** The input with a key, or -1. */
    int indexOf(Object key) {
        return byKey.computeIfAbsent(key, unknown -> byName.getOrDefault(unknown.toString(), -1));
    }
}
