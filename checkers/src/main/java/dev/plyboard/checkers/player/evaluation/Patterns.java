package dev.plyboard.checkers.player.evaluation;

import java.util.stream.IntStream;

/**
 * The men on eight neighbouring squares of the 8x8 board, as a number with a ternary digit for each square. There are
 * thirteen overlapping blocks of four rows and four files, and four bands of two whole rows.
 *
 * <pre>
 *   A block's bits     folded into       A band's bits
 *       0   1            0   1             0   1   2   3
 *     5   6            5   6             5   6   7   8
 *      11  12            2   3
 *    16  17            7   8
 * </pre>
 */
final class Patterns {
    static final int COUNT = 17;

    private static final int SQUARES = 8;
    private static final int STATES = 6561;
    static final int FEATURES = COUNT * STATES;

    private static final int[] BLOCKS = {0, 1, 2, 6, 7, 11, 12, 13, 17, 18, 22, 23, 24};
    private static final int TWO_ROWS = 11;
    private static final long BLOCK = 0b11_0001_1000_0110_0011;
    private static final int BAND = 0b1_1110_1111;
    private static final int FOLD = 9;
    private static final int[] DIGITS = IntStream.rangeClosed(0, BAND)
            .map(bits -> Integer.parseInt(Integer.toBinaryString((bits & 0xF) | (bits >> 5) << 4), 3))
            .toArray();

    private Patterns() {}

    /** Writes a feature for each pattern at the start of a list. */
    static void list(long ownMen, long foeMen, int[] into) {
        for (int i = 0; i < BLOCKS.length; i++) {
            into[i] = i * STATES + block(ownMen >>> BLOCKS[i]) + 2 * block(foeMen >>> BLOCKS[i]);
        }
        for (int i = BLOCKS.length, shift = 0; i < COUNT; i++, shift += TWO_ROWS) {
            into[i] = i * STATES + band(ownMen >>> shift) + 2 * band(foeMen >>> shift);
        }
    }

    /** The same men as the opponent sees them. */
    static int mirror(int feature) {
        int pattern = feature / STATES;
        int state = 0;
        for (int i = 0, rest = feature % STATES; i < SQUARES; i++, rest /= 3) {
            state = 3 * state + (3 - rest % 3) % 3;
        }
        int opposite = BLOCKS.length - 1 - pattern + (pattern < BLOCKS.length ? 0 : COUNT);
        return opposite * STATES + state;
    }

    private static int block(long men) {
        long inside = men & BLOCK;
        return band(inside | inside >>> FOLD);
    }

    private static int band(long men) {
        return DIGITS[(int) men & BAND];
    }
}
