package dev.plyboard.api;

import java.util.List;

/**
 * One whole action of a player, a multi-jump included. A move is an immutable value, usually a record.
 *
 * <pre>{@code
 * record Slide(Point from, Point to) implements Move {
 *     public List<Cell> path() { return List.of(from, to); }
 * }
 * }</pre>
 */
public interface Move {
    /** The cells to click, in order. A move that is itself a cell takes one click; one with no path is a button. */
    default List<Cell> path() {
        return this instanceof Cell cell ? List.of(cell) : List.of();
    }
}
