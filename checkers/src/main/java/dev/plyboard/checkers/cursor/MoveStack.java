package dev.plyboard.checkers.cursor;

import java.util.Arrays;

/**
 * Moves, each with the position that it leads to. A search pushes a position's moves, visits them, and truncates the
 * stack again, so one stack serves every depth.
 */
public final class MoveStack {
    private static final int WORDS = 4;

    private long[] words = new long[256 * WORDS];
    private int size;

    public int size() {
        return size;
    }

    public void truncate(int newSize) {
        size = newSize;
    }

    /** The mover's pieces after a move. They are {@code foe} in the position that follows. */
    public long movers(int move) {
        return words[WORDS * move];
    }

    /** The opponent's pieces after a move. They are {@code own} in the position that follows. */
    public long opponents(int move) {
        return words[WORDS * move + 1];
    }

    public long kings(int move) {
        return words[WORDS * move + 2];
    }

    /** The index of the square that a move leaves. */
    public int from(int move) {
        return Long.numberOfTrailingZeros(words[WORDS * move + 3]);
    }

    /** The index of the square on which a move ends, given the mover's pieces before it. */
    public int to(int move, long own) {
        return Long.numberOfTrailingZeros(movers(move) ^ own ^ words[WORDS * move + 3]);
    }

    void push(long from, long movers, long opponents, long kings) {
        int at = WORDS * size++;
        if (at == words.length) {
            words = Arrays.copyOf(words, 2 * at);
        }
        words[at + 3] = from;
        words[at + 2] = kings;
        words[at + 1] = opponents;
        words[at] = movers;
    }

    /** Whether a move from {@code first} on leaves this square with these pieces as its result. */
    boolean holds(int first, long from, long movers, long opponents) {
        for (int move = first; move < size; move++) {
            if (opponents(move) == opponents && movers(move) == movers && words[WORDS * move + 3] == from) {
                return true;
            }
        }
        return false;
    }
}
