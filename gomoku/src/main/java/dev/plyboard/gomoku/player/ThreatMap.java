package dev.plyboard.gomoku.player;

/**
 * Finds the cells where a side has a {@link Threat} of at least some degree. It changes far more often than it is read,
 * so each cell is filed under its exact degree alone, which takes no branch.
 */
final class ThreatMap {
    static final int FIRST_WORD = Cells.FIRST / Long.SIZE;
    static final int WORDS = Cells.COUNT / Long.SIZE;

    /** The count of a degree takes so many bits. */
    private static final int COUNT_BITS = 10;

    /** Sets of cells, 64 to a word. That of {@link Threat#NONE} is never read. */
    private final long[] bits = new long[2 * Threat.DEGREES * WORDS];

    /** For each side, how many cells have each degree, with {@link Threat#QUIET} in the lowest bits. */
    private final long[] counts = new long[2];

    void change(int cell, int side, int from, int to) {
        int first = firstSet(side, cell >> 6);
        bits[first + from] ^= 1L << cell;
        bits[first + to] ^= 1L << cell;
        counts[side] += one(to) - one(from);
    }

    boolean has(int side, int degree) {
        return counts[side] >= one(degree);
    }

    long word(int side, int degree, int word) {
        long cells = 0;
        for (int exact = degree; exact < Threat.DEGREES; exact++) {
            cells |= bits[firstSet(side, word) + exact];
        }
        return cells;
    }

    /** The lowest such cell, or {@link Cells#NONE}. */
    int first(int side, int degree) {
        for (int word = FIRST_WORD; word < WORDS; word++) {
            long cells = word(side, degree, word);
            if (cells != 0) {
                return Long.SIZE * word + Long.numberOfTrailingZeros(cells);
            }
        }
        return Cells.NONE;
    }

    private static int firstSet(int side, int word) {
        return (2 * word + side) * Threat.DEGREES;
    }

    /** A count of one cell of a degree. For {@link Threat#NONE} it is zero. */
    private static long one(int degree) {
        return (1L << (COUNT_BITS * degree)) >>> COUNT_BITS;
    }
}
