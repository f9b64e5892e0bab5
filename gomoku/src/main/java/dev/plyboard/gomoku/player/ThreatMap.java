package dev.plyboard.gomoku.player;

/** For each side and degree of {@link Threat}, the cells that have at least that degree, 64 to a word. */
final class ThreatMap {
    static final int FIRST_WORD = Cells.FIRST / Long.SIZE;
    static final int WORDS = Cells.COUNT / Long.SIZE;

    private final long[] bits = new long[2 * Threat.DEGREES * WORDS];
    private final int[] counts = new int[2 * Threat.DEGREES];

    void change(int cell, int side, int from, int to) {
        for (int degree = Math.min(from, to) + 1; degree <= Math.max(from, to); degree++) {
            bits[(2 * degree + side) * WORDS + (cell >> 6)] ^= 1L << cell;
            counts[2 * degree + side] += to > from ? 1 : -1;
        }
    }

    boolean has(int side, int degree) {
        return counts[2 * degree + side] > 0;
    }

    long word(int side, int degree, int word) {
        return bits[(2 * degree + side) * WORDS + word];
    }

    /** The next such cell above a given one, or {@link Cells#NONE}. */
    int after(int cell, int side, int degree) {
        int word = cell >> 6;
        long rest = word(side, degree, word) & (-2L << cell);
        while (rest == 0 && ++word < WORDS) {
            rest = word(side, degree, word);
        }
        return rest == 0 ? Cells.NONE : Long.SIZE * word + Long.numberOfTrailingZeros(rest);
    }

    int first(int side, int degree) {
        return after(Cells.FIRST - 1, side, degree);
    }
}
