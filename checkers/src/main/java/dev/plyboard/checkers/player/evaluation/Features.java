package dev.plyboard.checkers.player.evaluation;

import static java.lang.Long.bitCount;
import static java.lang.Long.numberOfTrailingZeros;
import static java.lang.Math.min;

import dev.plyboard.checkers.cursor.MoveGenerator;

/**
 * An English position as a list of facts, each the number of a weight. The board is first turned so that the side to
 * move plays down it. Any change here needs a new version of {@link Weights}.
 */
public final class Features {
    /** The most pieces on the board. */
    public static final int FULL_BOARD = 24;

    private static final int LAST_BIT = 41;
    private static final int BITS = LAST_BIT + 1;
    private static final long HOME_ROW = 0xF;
    private static final long FAR_ROW = HOME_ROW << 38;
    private static final long EVEN_ROWS = HOME_ROW | HOME_ROW << 11 | HOME_ROW << 22 | HOME_ROW << 33;
    private static final long ODD_ROWS = EVEN_ROWS << 5;
    private static final long SQUARES = EVEN_ROWS | ODD_ROWS;
    private static final long FAR_HALF = SQUARES & -1L << 22;
    private static final long FAR_QUARTERS = SQUARES & (0x1FFL << 11 | 0x1FFL << 33);

    // Where each kind of fact begins.
    private static final int KING_PAIRS = Patterns.FEATURES;
    private static final int FORCES = KING_PAIRS + 2 * BITS * 4 * BITS;
    private static final int BALANCE = FORCES + 13 * 13 * 5 * 5;
    private static final int MOBILITY = BALANCE + 7 * 7 * 4;
    private static final int TEMPO = MOBILITY + 8 * 8 * 4;
    private static final int OPPOSITION = TEMPO + 33 * 3;
    private static final int RUNAWAYS = OPPOSITION + (FULL_BOARD + 1) * 2 * 3;
    private static final int TRAPS = RUNAWAYS + 3 * 3 * 4;
    private static final int THREATS = TRAPS + 3 * 3 * 3 * 3;

    /** How many different facts there are. */
    public static final int COUNT = THREATS + 3 * 8;

    private final int[] facts = new int[Patterns.COUNT + 8 + FULL_BOARD * FULL_BOARD];
    private int size;

    /** The fact that the opponent would see in the same pieces, or -1 for a kind that has no such twin. */
    public static int mirror(int feature) {
        if (feature < KING_PAIRS) {
            return Patterns.mirror(feature);
        } else if (feature >= FORCES) {
            return -1;
        }
        int king = (feature - KING_PAIRS) / (4 * BITS);
        int piece = (feature - KING_PAIRS) % (4 * BITS);
        return KING_PAIRS + (2 * BITS - 1 - king) * 4 * BITS + (4 * BITS - 1 - piece);
    }

    public int size() {
        return size;
    }

    public int get(int i) {
        return facts[i];
    }

    /** Replaces the list with the facts of a position. */
    public void describe(long own, long foe, long kings, int side) {
        if (side == MoveGenerator.BLACK) {
            describe(own, foe, kings);
        } else {
            describe(turned(own), turned(foe), turned(kings));
        }
    }

    private void describe(long own, long foe, long kings) {
        Patterns.list(own & ~kings, foe & ~kings, facts);
        size = Patterns.COUNT;
        addCounts(own, foe, kings);
        addFreedom(own, foe, kings);
        for (long rest = kings; rest != 0; rest &= rest - 1) {
            long king = rest & -rest;
            int row = KING_PAIRS + (numberOfTrailingZeros(king) + ((king & own) != 0 ? 0 : BITS)) * 4 * BITS;
            addEach(row, own & ~kings);
            addEach(row + BITS, own & kings);
            addEach(row + 2 * BITS, foe & kings);
            addEach(row + 3 * BITS, foe & ~kings);
        }
    }

    /** The forces, how far the men have come, and who has the opposition. */
    private void addCounts(long own, long foe, long kings) {
        int ownMen = bitCount(own & ~kings);
        int foeMen = bitCount(foe & ~kings);
        int ownKings = bitCount(own & kings);
        int foeKings = bitCount(foe & kings);
        int ahead = bitCount(own) - bitCount(foe);
        int tempo = rows(own & ~kings) - (7 * foeMen - rows(foe & ~kings));
        int opposition = bitCount((own | foe) & EVEN_ROWS) & 1;
        add(FORCES + ((min(ownMen, 12) * 13 + min(foeMen, 12)) * 5 + min(ownKings, 4)) * 5 + min(foeKings, 4));
        add(BALANCE + (within(3, ahead) * 7 + within(3, ownKings - foeKings)) * 4 + crowned(own, foe, kings));
        add(TEMPO + within(16, tempo) * 3 + within(1, ownMen - foeMen));
        add(OPPOSITION + (bitCount(own | foe) * 2 + opposition) * 3 + within(1, ahead));
    }

    /** The safe steps, the men that cannot be stopped, the kings that cannot get out, and the pieces in danger. */
    private void addFreedom(long own, long foe, long kings) {
        long empty = SQUARES & ~(own | foe);
        int crowned = crowned(own, foe, kings);
        int ownSteps = min(Formation.safeSteps(own & ~kings, foe, foe & kings, empty, 1), 7);
        int foeSteps = min(Formation.safeSteps(foe & ~kings, own, own & kings, empty, -1), 7);
        add(MOBILITY + (ownSteps * 8 + foeSteps) * 4 + crowned);
        int ownRunaways = few(Formation.runaways(own & ~kings, foe, empty, FAR_ROW, 1));
        int foeRunaways = few(Formation.runaways(foe & ~kings, own, empty, HOME_ROW, -1));
        add(RUNAWAYS + (ownRunaways * 3 + foeRunaways) * 4 + crowned);
        add(THREATS + few(Formation.exposed(own, foe, foe & kings, empty, 1)) * 8 + ownSteps);
        if (kings != 0) {
            long ownTrapped = Formation.trapped(own & kings, foe, foe & kings, empty, 1);
            long foeTrapped = Formation.trapped(foe & kings, own, own & kings, empty, -1);
            int free = few(own & kings & ~ownTrapped) * 3 + few(foe & kings & ~foeTrapped);
            add(TRAPS + (free * 3 + few(ownTrapped)) * 3 + few(foeTrapped));
        }
    }

    private void addEach(int first, long pieces) {
        for (long rest = pieces; rest != 0; rest &= rest - 1) {
            add(first + numberOfTrailingZeros(rest));
        }
    }

    private void add(int fact) {
        facts[size++] = fact;
    }

    /** The sum of the rows that these pieces are on. */
    private static int rows(long pieces) {
        return bitCount(pieces & ODD_ROWS) + 2 * bitCount(pieces & FAR_QUARTERS) + 4 * bitCount(pieces & FAR_HALF);
    }

    /** Which sides have a king, from 0 to 3. */
    private static int crowned(long own, long foe, long kings) {
        return 2 * min(bitCount(own & kings), 1) + min(bitCount(foe & kings), 1);
    }

    /** None, one or more. */
    private static int few(long pieces) {
        return min(bitCount(pieces), 2);
    }

    /** A difference held within so much either way, and counted from 0. */
    private static int within(int most, int difference) {
        return Math.max(0, min(2 * most, difference + most));
    }

    private static long turned(long pieces) {
        return Long.reverse(pieces) >>> (Long.SIZE - BITS);
    }
}
