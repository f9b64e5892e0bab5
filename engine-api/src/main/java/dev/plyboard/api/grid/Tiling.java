package dev.plyboard.api.grid;

import static dev.plyboard.api.grid.Direction.EAST;
import static dev.plyboard.api.grid.Direction.NORTH;
import static dev.plyboard.api.grid.Direction.NORTH_EAST;
import static dev.plyboard.api.grid.Direction.SOUTH;
import static dev.plyboard.api.grid.Direction.SOUTH_EAST;
import static dev.plyboard.api.grid.Direction.SOUTH_WEST;
import static dev.plyboard.api.grid.Direction.WEST;

import java.util.List;

/** How the cells of a grid touch. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are List.of.
enum Tiling {
    SQUARE(Direction.ORTHOGONAL, List.of(EAST, NORTH, NORTH_EAST, SOUTH_EAST)),
    /** Each row lies half a cell to the left of the row below, so the grid is a rhombus. */
    HEXAGONAL(List.of(NORTH, NORTH_EAST, EAST, SOUTH, SOUTH_WEST, WEST), List.of(EAST, NORTH, NORTH_EAST));

    private final List<Direction> directions;
    private final List<Direction> axes;

    Tiling(List<Direction> directions, List<Direction> axes) {
        this.directions = directions;
        this.axes = axes;
    }

    /** The steps to the cells that share an edge with a cell. */
    List<Direction> directions() {
        return directions;
    }

    /** One direction for each straight line through a cell, a square's diagonals included. */
    List<Direction> axes() {
        return axes;
    }
}
