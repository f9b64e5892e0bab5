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
    /** A move that is just a word, and a button: {@code static final Move SWAP = Move.named("swap")}. */
    static Move named(String word) {
        record Named(String word) implements Move {
            @Override
            public String toString() {
                return word;
            }
        }
        return new Named(word);
    }

    /** The cells to click, in order. A move that is itself a cell takes one click; one with no path is a button. */
    default List<Cell> path() {
        return this instanceof Cell cell ? List.of(cell) : List.of();
    }
}
