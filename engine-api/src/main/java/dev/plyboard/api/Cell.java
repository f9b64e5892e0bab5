package dev.plyboard.api;

/**
 * A spot on the board that can be drawn, marked and clicked. A cell is an immutable value, named by its
 * {@code toString} unless the {@link Notation} names it otherwise.
 *
 * <pre>{@code
 * record Pit(int number) implements Cell, Move {
 *     public String toString() { return "" + number; }
 * }
 * }</pre>
 */
public interface Cell {}
