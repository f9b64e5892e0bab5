package dev.plyboard.api.grid;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Grid} stores: a bit set of points for each kind of piece. It is the grid's superclass, since a field
 * would cost one more object for every move.
 */
abstract class PieceSets {
    private static final long[] EVERY_NTH_BIT = new long[Long.SIZE];
    private static final long[] EVERY_NTH_BIT_FROM_THE_TOP = new long[Long.SIZE];

    static {
        for (int step = 1; step < Long.SIZE; step++) {
            for (int bit = step; bit < Long.SIZE; bit += step) {
                EVERY_NTH_BIT[step] |= 1L << bit;
            }
            EVERY_NTH_BIT_FROM_THE_TOP[step] = Long.reverse(EVERY_NTH_BIT[step]);
        }
    }

    final Layout layout;

    /** Each kind of piece seen so far. */
    final Object[] kinds;

    /** Sets of points, end to end: the empty ones, then those of each kind. */
    final long[] sets;

    // Rules most often ask for the lines through the piece that was put last. So the 63 bits of its set on each
    // side of it are kept at hand, shifted so that it stands at the lowest bit of one word and the highest of another.
    private final @Nullable Point latest;
    private final @Nullable Object latestKind;
    private final long afterLatest;
    private final long beforeLatest;

    PieceSets(Layout layout, Object[] kinds, long[] sets) {
        this.layout = layout;
        this.kinds = kinds;
        this.sets = sets;
        latest = null;
        latestKind = null;
        afterLatest = 0;
        beforeLatest = 0;
    }

    /** A grid with the sets of another, in a copy of which a point has been moved to the set of a kind. */
    PieceSets(PieceSets old, long[] copied, Point point, int index, int set) {
        int words = old.layout.words;
        int word = index >> 6;
        int at = set * words + word;
        // A mask of all ones or none stands in for a branch that could not be guessed.
        int hasNext = (word + 1 - words) >> 31;
        layout = old.layout;
        kinds = old.kinds;
        sets = copied;
        latest = point;
        latestKind = old.kinds[set - 1];
        afterLatest = (copied[at] >>> index) | ((copied[at - hasNext] & hasNext) << 1 << ~index);
        beforeLatest = (copied[at] << ~index) | ((copied[at - 1] & (-word >> 31)) >>> 1 >>> index);
    }

    /** The length of a line through the piece that was put last. It is 0 for any other, and past the bits at hand. */
    @SuppressWarnings("ReferenceEquality") // An equal point or piece merely takes the longer way.
    final int lineThroughLatest(Point point, Direction axis, Object piece) {
        int step = Math.abs(layout.offset(axis));
        if (point != latest || piece != latestKind || step >= Long.SIZE) {
            return 0;
        }
        long after = EVERY_NTH_BIT[step];
        long before = EVERY_NTH_BIT_FROM_THE_TOP[step];
        long gapsAfter = after & ~afterLatest;
        long gapsBefore = before & ~beforeLatest;
        if (gapsAfter == 0 || gapsBefore == 0) {
            return 0;
        }
        // The count after it takes in the first gap, which makes up for the piece itself.
        return Long.bitCount(after & (gapsAfter ^ (gapsAfter - 1)))
                + Long.bitCount(before & ~(-1L >>> Long.numberOfLeadingZeros(gapsBefore)));
    }

    final int runOfBits(int set, int from, int offset) {
        int length = 0;
        for (int index = from + offset; index >= 0 && index < layout.points.length && hasBit(set, index); length++) {
            index += offset;
        }
        return length;
    }

    final boolean inSet(int set, int x, int y) {
        int index = layout.index(x, y);
        return index >= 0 && hasBit(set, index);
    }

    final boolean hasBit(int set, int index) {
        return (sets[set * layout.words + (index >> 6)] & (1L << index)) != 0;
    }

    /** The number of a kind's set, or 0 if the kind has never been on this grid. */
    final int setOf(Object piece) {
        // Most games have two kinds, both constants, which are found without a loop or a call.
        if (kinds.length == 2 && (kinds[0] == piece || kinds[1] == piece)) {
            return kinds[0] == piece ? 1 : 2;
        }
        return searchSetOf(piece);
    }

    private int searchSetOf(Object piece) {
        for (int kind = 0; kind < kinds.length; kind++) {
            if (kinds[kind].equals(piece)) {
                return kind + 1;
            }
        }
        return 0;
    }

    /** Changes this grid, so it is only for a copy that nobody has seen yet. */
    final void moveToSet(Point point, int set) {
        move(sets, layout.words, layout.indexOf(point), set);
    }

    /** Every point is in exactly one set, and most often in the first. */
    static void move(long[] sets, int words, int index, int set) {
        int word = index >> 6;
        while ((sets[word] & (1L << index)) == 0) {
            word += words;
        }
        sets[word] ^= 1L << index;
        sets[set * words + (index >> 6)] |= 1L << index;
    }

    /** The points that are in a kind's set in just one of two grids of one layout. */
    final PointList differingIn(Object kind, PieceSets that) {
        int mine = setOf(kind);
        int theirs = that.setOf(kind);
        long[] bits = new long[layout.words];
        for (int word = 0; word < bits.length; word++) {
            bits[word] = (mine > 0 ? sets[mine * bits.length + word] : 0)
                    ^ (theirs > 0 ? that.sets[theirs * bits.length + word] : 0);
        }
        return new PointList(layout, bits, 0);
    }

    final boolean holdsTheSameAs(PieceSets that) {
        if (!layout.sameAs(that.layout) || !sameSet(0, that, 0)) {
            return false;
        }
        for (int kind = 0; kind < kinds.length; kind++) {
            int theirs = that.setOf(kinds[kind]);
            if (theirs > 0
                    ? !sameSet(kind + 1, that, theirs)
                    : !new PointList(layout, sets, (kind + 1) * layout.words).isEmpty()) {
                return false;
            }
        }
        return true;
    }

    private boolean sameSet(int mine, PieceSets that, int theirs) {
        int words = layout.words;
        return Arrays.equals(sets, mine * words, (mine + 1) * words, that.sets, theirs * words, (theirs + 1) * words);
    }

    /** A sum over the kinds on the grid, since equal grids may have met their kinds in another order. */
    final int hashOfPieces() {
        long sum = 0;
        for (int kind = 0; kind < kinds.length; kind++) {
            long hash = 0;
            for (int word = 0; word < layout.words; word++) {
                hash = (hash + sets[(kind + 1) * layout.words + word]) * 0x9E3779B97F4A7C15L;
                hash ^= hash >>> 29;
            }
            sum += hash * (2L * (kinds[kind] instanceof Enum<?> named ? named.ordinal() : kinds[kind].hashCode()) + 1);
        }
        return Long.hashCode(sum);
    }
}
