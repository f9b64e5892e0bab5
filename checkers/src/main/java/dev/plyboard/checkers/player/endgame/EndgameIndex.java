package dev.plyboard.checkers.player.endgame;

import static java.lang.Long.bitCount;

import dev.plyboard.checkers.cursor.BitLayout;
import dev.plyboard.checkers.rules.Squares;
import java.util.Arrays;

/**
 * Numbers the positions of English checkers in which each side has a piece, and the two have at most {@link #PIECES}.
 *
 * <p>The board is turned so that the side to move is Black. Each side counts the squares from its own back row, and so
 * has 60 ways to stand a piece: a man on squares 0 to 27, or a king on 0 to 31. Its pieces are a subset of those, which
 * the combinatorial number system ranks. Numbers that put two pieces on one square stay unused.
 */
public final class EndgameIndex {

    public static final int PIECES = 4;

    private static final int SQUARES = 32;
    private static final int MEN = 28;
    private static final int WAYS = MEN + SQUARES;

    /** By side and bit. */
    private final int[][] squares = new int[2][Long.SIZE];

    /** At [k][n]: n choose k. */
    private final int[][] choose = new int[PIECES][WAYS + 1];

    /** By the number of the mover's pieces and of the opponent's. */
    private final int[][] firstNumber = new int[PIECES][PIECES];

    private final long[] farRows;
    private final int size;

    public EndgameIndex() {
        BitLayout layout = new BitLayout(Squares.EIGHT_BY_EIGHT);
        farRows = new long[] {layout.farRow(0), layout.farRow(1)};
        for (int bit = 0; bit < Long.SIZE; bit++) {
            squares[0][bit] = bitCount(layout.squares() & ((1L << bit) - 1));
            squares[1][bit] = SQUARES - 1 - squares[0][bit];
        }
        Arrays.fill(choose[0], 1);
        for (int k = 1; k < PIECES; k++) {
            for (int n = 1; n <= WAYS; n++) {
                choose[k][n] = choose[k][n - 1] + choose[k - 1][n - 1];
            }
        }
        int numbered = 0;
        for (int own = 1; own < PIECES; own++) {
            for (int foe = 1; own + foe <= PIECES; foe++) {
                firstNumber[own][foe] = numbered;
                numbered += choose[own][WAYS] * choose[foe][WAYS];
            }
        }
        size = numbered;
    }

    public int size() {
        return size;
    }

    /** Whether a position has few enough pieces, and no man that was set up on its far row. */
    boolean covers(long own, long foe, long kings, int side) {
        return bitCount(own | foe) <= PIECES && (((own & farRows[side]) | (foe & farRows[side ^ 1])) & ~kings) == 0;
    }

    /** The number of a position, given as bitboards. */
    public int of(long own, long foe, long kings, int side) {
        int foes = bitCount(foe);
        return firstNumber[bitCount(own)][foes]
                + rank(own, kings, side) * choose[foes][WAYS]
                + rank(foe, kings, side ^ 1);
    }

    private int rank(long pieces, long kings, int side) {
        long ways = 0;
        for (long rest = pieces; rest != 0; rest &= rest - 1) {
            ways |= 1L << (squares[side][Long.numberOfTrailingZeros(rest)] + ((rest & -rest & kings) == 0 ? 0 : MEN));
        }
        int rank = 0;
        for (int k = 1; ways != 0; k++, ways &= ways - 1) {
            rank += choose[k][Long.numberOfTrailingZeros(ways)];
        }
        return rank;
    }
}
