package dev.plyboard.go.network;

import dev.plyboard.go.cursor.Chains;
import dev.plyboard.go.cursor.FastBoard;
import dev.plyboard.go.cursor.Lattice;
import dev.plyboard.go.playout.Ladders;
import dev.plyboard.go.rules.Counting;
import dev.plyboard.go.rules.Terms;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;

/**
 * A position as the network reads it: for each point, row by row, one bit for each of twelve planes.
 *
 * <pre>
 *   11           10        9 .. 7        6   5 .. 3       2      1    0
 *   starts a     caught in the last      ko  3, 2 or 1    other  own  on the
 *   ladder       a ladder  three moves       liberties    stone  stone board
 * </pre>
 */
public final class Planes {
    static final int COUNT = 12;

    private static final int ON_BOARD = 1;
    private static final int OWN = 1 << 1;
    private static final int OPPOSING = 1 << 2;
    private static final int ONE_LIBERTY = 1 << 3;
    private static final int KO = 1 << 6;
    private static final int LAST_MOVE = 1 << 7;
    private static final int CAUGHT = 1 << 10;
    private static final int STARTS_LADDER = 1 << 11;
    private static final int MOVES_REMEMBERED = 3;

    private final FastBoard board;
    private final Chains chains;
    private final Ladders ladders;
    private final int width;
    private final int[] bits;
    private final Set<Integer> liberties = new TreeSet<>();

    /** The planes of a board, which are read anew from it at each call. */
    public Planes(FastBoard board) {
        this.board = board;
        chains = board.chains();
        ladders = new Ladders(board);
        width = board.lattice().emptyGrid().width();
        bits = new int[board.lattice().area()];
    }

    /** The latest moves with one more, sixteen bits to a move and the last lowest. No moves at all are 0. */
    public static long remember(long recent, int move) {
        return recent << Short.SIZE | move;
    }

    /** White's komi as the network is told it: that of a count by area, in which Black's lead is half a point greater on average. */
    public static double komiOf(Terms terms) {
        return terms.allowance() + (terms.counting() == Counting.AREA ? 0 : 0.5);
    }

    /** Where a point of the {@link Lattice} stands among the planes' points. */
    public int place(int point) {
        return (point / Lattice.ROW - 1) * width + point % Lattice.ROW - 1;
    }

    /** The planes for the side to move. The array is used again by the next call. */
    public int[] read(long recent) {
        Arrays.fill(bits, ON_BOARD);
        for (int place = 0; place < bits.length; place++) {
            int point = (place / width + 1) * Lattice.ROW + place % width + 1;
            if (chains.colour(point) != Chains.EMPTY && chains.head(point) == point) {
                markChain(point);
            }
        }
        mark(board.ko(), KO);
        for (int age = 0; age < MOVES_REMEMBERED; age++) {
            mark((char) (recent >>> (Short.SIZE * age)), LAST_MOVE << age);
        }
        return bits;
    }

    private void markChain(int head) {
        boolean own = chains.colour(head) == board.toMove();
        findLiberties(head);
        int chain = (own ? OWN : OPPOSING) | (liberties.size() <= 3 ? ONE_LIBERTY << (liberties.size() - 1) : 0);
        if (liberties.size() == 1 && ladders.isDoomed(head)) {
            chain |= CAUGHT;
        } else if (liberties.size() == 2) {
            for (int atari : liberties) {
                if (ladders.wouldCatch(atari, head)) {
                    chain |= CAUGHT;
                    mark(atari, own ? 0 : STARTS_LADDER);
                }
            }
        }
        int stone = head;
        do {
            mark(stone, chain);
            stone = chains.next(stone);
        } while (stone != head);
    }

    /** It stops once there are more than the planes tell apart. */
    private void findLiberties(int head) {
        liberties.clear();
        int stone = head;
        do {
            for (int rest = chains.directions(stone, Chains.EMPTY); rest != 0; rest &= rest - 1) {
                liberties.add(chains.neighbour(stone, rest));
            }
            stone = chains.next(stone);
        } while (stone != head && liberties.size() <= 3);
    }

    private void mark(int point, int planes) {
        if (point != FastBoard.PASS) {
            bits[place(point)] |= planes;
        }
    }
}
