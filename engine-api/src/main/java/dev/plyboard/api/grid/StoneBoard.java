package dev.plyboard.api.grid;

import dev.plyboard.api.Board;
import dev.plyboard.api.Side;

/**
 * A board whose position is its stones and the side to move. The engine reads such a board many times faster than a
 * view, which tells in a search of many games.
 *
 * <pre>{@code
 * record GoBoard(Grid<Side> grid, Side toMove, Optional<Point> ko) implements StoneBoard {}
 * }</pre>
 */
public interface StoneBoard extends Board {
    Grid<Side> grid();
}
