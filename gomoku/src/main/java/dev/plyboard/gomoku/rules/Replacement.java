package dev.plyboard.gomoku.rules;

import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.grid.Point;
import java.util.List;

/** The move that exchanges the opposing stone on a point for one's own. */
public record Replacement(Point point) implements Move {
    @Override
    public List<Cell> path() {
        return List.of(point);
    }

    @Override
    public String toString() {
        return "x" + point;
    }
}
