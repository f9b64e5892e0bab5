package dev.plyboard.checkers.player.evaluation;

import static dev.plyboard.checkers.cursor.BitLayout.LEFT;
import static dev.plyboard.checkers.cursor.BitLayout.RIGHT;
import static java.lang.Long.bitCount;
import static java.lang.Long.rotateLeft;

/**
 * What one side's pieces can do, found for all of them at once. {@code ahead} is 1 for the side that moves towards the
 * higher bits, and -1 for the other. Only short steps and jumps are looked at.
 */
final class Formation {
    private static final int RUNAWAY_STEPS = 4;

    private Formation() {}

    /** How many forward steps offer no piece. {@code rear} holds the foes that can also capture backward. */
    static int safeSteps(long pieces, long foe, long rear, long empty, int ahead) {
        return bitCount(pieces & safeStarts(ahead * LEFT, ahead * RIGHT, foe, rear, empty))
                + bitCount(pieces & safeStarts(ahead * RIGHT, ahead * LEFT, foe, rear, empty));
    }

    /** The kings that have no safe step in any direction. */
    static long trapped(long kings, long foe, long rear, long empty, int ahead) {
        return kings
                & ~safeStarts(ahead * LEFT, ahead * RIGHT, foe, rear, empty)
                & ~safeStarts(ahead * RIGHT, ahead * LEFT, foe, rear, empty)
                & ~safeStarts(-ahead * LEFT, -ahead * RIGHT, rear, foe, empty)
                & ~safeStarts(-ahead * RIGHT, -ahead * LEFT, rear, foe, empty);
    }

    /** The men with a short way to the far row that passes in front of no foe. */
    static long runaways(long men, long foe, long empty, long farRow, int ahead) {
        long open = empty & ~step(foe, -ahead);
        long way = farRow & empty;
        for (int steps = 1; steps < RUNAWAY_STEPS; steps++) {
            way |= step(way, -ahead) & open;
        }
        return men & step(way, -ahead);
    }

    /** The pieces that could be jumped where they stand. */
    static long exposed(long pieces, long foe, long rear, long empty, int ahead) {
        return pieces & (jumpable(ahead * LEFT, foe, rear, empty) | jumpable(ahead * RIGHT, foe, rear, empty));
    }

    /** The squares one step ahead of these. */
    private static long step(long pieces, int ahead) {
        return rotateLeft(pieces, ahead * LEFT) | rotateLeft(pieces, ahead * RIGHT);
    }

    /** The squares from which a step along a diagonal can be jumped neither head on, nor across from either end. */
    private static long safeStarts(int along, int across, long facing, long behind, long empty) {
        return rotateLeft(empty & ~rotateLeft(facing, -along) & ~jumpable(across, facing, behind, empty), -along);
    }

    /** The squares with a foe on one side along a diagonal, and room to land on the other. */
    private static long jumpable(int diagonal, long facing, long behind, long empty) {
        return (rotateLeft(facing, -diagonal) & rotateLeft(empty, diagonal))
                | (rotateLeft(behind, diagonal) & rotateLeft(empty, -diagonal));
    }
}
