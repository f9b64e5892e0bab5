package dev.plyboard.api;

/**
 * A position, with all that the rules must know to go on from it. A board is an immutable value, usually a record.
 *
 * <pre>{@code
 * record Heap(int matches, Side toMove) implements Board {}
 * }</pre>
 */
public interface Board {
    /** The side whose turn it is. Turns need not alternate. */
    Side toMove();

    /** How many opposing pieces a side has taken. */
    default int capturedBy(Side side) {
        return 0;
    }
}
