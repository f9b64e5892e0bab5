package dev.plyboard.api.grid;

import java.util.AbstractList;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * The lists that a {@link Grid} gives: a set of points read as a list, without building one. Picking a random move must
 * not cost a pass over the board.
 *
 * <pre>{@code
 * Point point = grid.emptyPoints() instanceof PointList empty ? empty.any(dice) : centre;
 * }</pre>
 */
public final class PointList extends AbstractList<Point> {
    private static final int BLIND_TRIES = 4;
    private static final long ONES = 0x0101010101010101L;
    private static final long HIGH_BITS = 0x8080808080808080L;

    /** At {@code 8 * b + n}: where the set bit number n of the byte b is. */
    private static final byte[] BIT_IN_BYTE = new byte[256 * 8];

    static {
        for (int value = 0; value < 256; value++) {
            for (int rest = value, n = 0; rest != 0; rest &= rest - 1, n++) {
                BIT_IN_BYTE[8 * value + n] = (byte) Integer.numberOfTrailingZeros(rest);
            }
        }
    }

    private final Layout layout;
    private final long[] bits;
    private final int offset;

    /** 0 until it is asked for. Threads that race merely repeat the count. */
    private int size;

    /** The points whose bits are set in the words from the offset on. */
    PointList(Layout layout, long[] bits, int offset) {
        this.layout = layout;
        this.bits = bits;
        this.offset = offset;
    }

    @Override
    public int size() {
        int count = size;
        if (count == 0) {
            for (int word = 0; word < layout.words; word++) {
                count += Long.bitCount(bits[offset + word]);
            }
            size = count;
        }
        return count;
    }

    /** One of the points, each as likely as another. A few blind tries at the board are quicker than counting. */
    public Point any(RandomGenerator random) {
        for (int tried = 0; tried < BLIND_TRIES; tried++) {
            int index = random.nextInt(layout.points.length);
            if ((bits[offset + (index >> 6)] & (1L << index)) != 0) {
                return layout.points[index];
            }
        }
        // Only this rare way makes the JIT compiler allocate a list, if it is another than this one.
        PointList counted = new PointList(layout, bits, offset);
        return counted.get(random.nextInt(counted.size()));
    }

    @Override
    public Point get(int position) {
        int rest = Objects.checkIndex(position, size());
        int word = 0;
        // A random position would make a branch unpredictable, so a mask of all ones or none stands in for it.
        for (int next = 0, upTo = 0; next < layout.words - 1; next++) {
            int count = Long.bitCount(bits[offset + next]);
            upTo += count;
            int passed = (upTo - position - 1) >> 31;
            word -= passed;
            rest -= count & passed;
        }
        return layout.points[word * Long.SIZE + select(bits[offset + word], rest)];
    }

    /** Where set bit number n is. Each byte of {@code upTo} counts the set bits up to and including that byte. */
    private static int select(long word, int n) {
        long pairs = word - ((word >>> 1) & 0x5555555555555555L);
        long nibbles = (pairs & 0x3333333333333333L) + ((pairs >>> 2) & 0x3333333333333333L);
        long upTo = ((nibbles + (nibbles >>> 4)) & 0x0F0F0F0F0F0F0F0FL) * ONES;
        int skipped = 8 * Long.bitCount((((n * ONES) | HIGH_BITS) - upTo) & HIGH_BITS);
        int before = (int) ((upTo << 8) >>> skipped) & 0xFF;
        return skipped + BIT_IN_BYTE[8 * ((int) (word >>> skipped) & 0xFF) + n - before];
    }

    @Override
    public boolean contains(@Nullable Object candidate) {
        int index = candidate instanceof Point point ? layout.index(point.x(), point.y()) : -1;
        return index >= 0 && (bits[offset + (index >> 6)] & (1L << index)) != 0;
    }

    Set<Point> asSet() {
        return new AbstractSet<>() {
            @Override
            public int size() {
                return PointList.this.size();
            }

            @Override
            public boolean contains(@Nullable Object candidate) {
                return PointList.this.contains(candidate);
            }

            @Override
            public Iterator<Point> iterator() {
                return PointList.this.iterator();
            }
        };
    }

    @Override
    public Iterator<Point> iterator() {
        return new Iterator<>() {
            private int left = size();
            private int word = -1;
            private long rest;

            @Override
            public boolean hasNext() {
                return left > 0;
            }

            @Override
            public Point next() {
                if (!hasNext()) {
                    throw new NoSuchElementException();
                }
                while (rest == 0) {
                    rest = bits[offset + ++word];
                }
                int bit = Long.numberOfTrailingZeros(rest);
                rest &= rest - 1;
                left--;
                return layout.points[word * Long.SIZE + bit];
            }
        };
    }
}
