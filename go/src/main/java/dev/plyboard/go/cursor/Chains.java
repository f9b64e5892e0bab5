package dev.plyboard.go.cursor;

/**
 * Stones, joined into chains as they are added. Points are {@link Lattice} indexes, and colours are those of
 * {@code Side.index()}. This knows no rules: see {@link FastBoard}.
 *
 * <p>A chain is a ring of stones, named by one of them, its head. It counts a liberty once for each stone that touches
 * it, so that no search is needed to keep the count. Each such touch adds this to one {@code long}:
 *
 * <pre>
 *   63 ............ 32  31 ..... 16  15 ...... 0
 *   the point, squared  the point    1
 * </pre>
 *
 * The touches are all one point just when the sum is a multiple of that point's term, and that is atari.
 *
 * <p>Each point also knows its neighbours as sets of directions, four bits to a set (west, east, south, north):
 *
 * <pre>
 *   11 .. 8  7 ... 4  3 ... 0
 *   empty    white    black
 * </pre>
 *
 * Random play defeats branch prediction, so {@link #add} works on those sets and branches only to merge.
 */
public final class Chains {
    public static final int EMPTY = 2;
    public static final int EDGE = 3;
    /** The set of all four directions. */
    public static final int ALL_AROUND = 15;

    private static final int ROW = Lattice.ROW;
    /** For each set of directions, the step in its first; 0 for the empty set. */
    private static final int[] STEPS = {0, -1, 1, -1, -ROW, -1, 1, -1, ROW, -1, 1, -1, -ROW, -1, 1, -1};

    private final Lattice lattice;

    private final byte[] colours;
    private final char[] around;
    /** A point without a stone is its own head, and what is kept for that head means nothing. */
    private final char[] heads;

    private final char[] next;
    private final char[] sizes;
    private final long[] touches;
    /** The empty points in no order, and where each stands in that list. */
    private final char[] empties;

    private final char[] slots;
    private int emptyCount;
    private int whiteStones;
    private long hash;

    /** An empty board. */
    Chains(Lattice lattice) {
        this.lattice = lattice;
        int length = lattice.length();
        colours = new byte[length];
        around = new char[length];
        heads = new char[length];
        next = new char[length];
        sizes = new char[length];
        touches = new long[length];
        empties = new char[length];
        slots = new char[length];
        for (int point = 0; point < length; point++) {
            heads[point] = (char) point;
            colours[point] = EDGE;
            if (lattice.emptyGrid().contains(lattice.point(point))) {
                listAsEmpty(point);
                tellNeighbours(point, 1 << (4 * EMPTY));
            }
        }
    }

    void copyFrom(Chains other) {
        System.arraycopy(other.colours, 0, colours, 0, colours.length);
        System.arraycopy(other.around, 0, around, 0, around.length);
        System.arraycopy(other.heads, 0, heads, 0, heads.length);
        System.arraycopy(other.next, 0, next, 0, next.length);
        System.arraycopy(other.sizes, 0, sizes, 0, sizes.length);
        System.arraycopy(other.touches, 0, touches, 0, touches.length);
        System.arraycopy(other.empties, 0, empties, 0, other.emptyCount);
        System.arraycopy(other.slots, 0, slots, 0, slots.length);
        emptyCount = other.emptyCount;
        whiteStones = other.whiteStones;
        hash = other.hash;
    }

    public Lattice lattice() {
        return lattice;
    }

    /** 0 for Black, 1 for White, {@link #EMPTY} or {@link #EDGE}. */
    public int colour(int point) {
        return colours[point];
    }

    /** The directions in which a point's neighbour has a colour, or is {@link #EMPTY}. */
    public int directions(int point, int colour) {
        return around[point] >> (4 * colour) & ALL_AROUND;
    }

    /** All of a point's sets of directions, laid out as drawn above. */
    public int around(int point) {
        return around[point];
    }

    /** The neighbour in the first of some directions. {@code set &= set - 1} goes on to the next. */
    public int neighbour(int point, int directions) {
        return point + STEPS[directions];
    }

    public int head(int stone) {
        return heads[stone];
    }

    /** The next stone round the ring of a chain. */
    public int next(int stone) {
        return next[stone];
    }

    /** How many stones are in a stone's chain. */
    public int size(int stone) {
        return sizes[heads[stone]];
    }

    public int stoneCount(int colour) {
        return colour == 1 ? whiteStones : lattice.area() - emptyCount - whiteStones;
    }

    public int emptyCount() {
        return emptyCount;
    }

    /** An empty point by its place in the list. The stones that were lifted last stand at its end. */
    public int emptyPoint(int slot) {
        return empties[slot];
    }

    public long hash() {
        return hash;
    }

    /** The liberties of a stone's chain, each counted once for every stone that touches it. */
    public int touchCount(int stone) {
        return (char) touches[heads[stone]];
    }

    /** The only liberty of a stone's chain, or 0 if the chain is not in atari. */
    public int lastLiberty(int stone) {
        long sum = touches[heads[stone]];
        int count = (char) sum;
        int mean = count == 0 || count > 4 ? 0 : (char) (sum >>> 16) / count;
        return sum == count * touch(mean) ? mean : 0;
    }

    /** The directions from an empty point to the chains whose only liberty it is. Ignore those without a stone. */
    public int directionsInAtari(int point) {
        long touch = touch(point);
        return only(point - 1, touch)
                | only(point + 1, touch) << 1
                | only(point - ROW, touch) << 2
                | only(point + ROW, touch) << 3;
    }

    private int only(int stone, long touch) {
        long sum = touches[heads[stone]];
        long rest = sum - (sum & 7) * touch;
        return (int) (~(rest | -rest) >>> 63);
    }

    /** Puts a stone on an empty point, and gives the directions to the opposing chains left without a liberty. */
    int add(int point, int colour) {
        int sets = around[point];
        int last = empties[--emptyCount];
        empties[slots[point]] = (char) last;
        slots[last] = slots[point];
        colours[point] = (byte) colour;
        whiteStones += colour;
        hash ^= lattice.key(point, colour);
        tellNeighbours(point, 1 << (4 * colour) | 1 << (4 * EMPTY));

        int west = heads[point - 1];
        int east = heads[point + 1];
        int south = heads[point - ROW];
        int north = heads[point + ROW];
        long touch = touch(point);
        // A chain that touches the point twice reaches 0 at its second direction, which is enough to find it.
        int smothered = isZero((char) (touches[west] -= touch))
                | isZero((char) (touches[east] -= touch)) << 1
                | isZero((char) (touches[south] -= touch)) << 2
                | isZero((char) (touches[north] -= touch)) << 3;

        // The stone joins its first friend's chain, or else its own chain of no stones.
        int friends = sets >> (4 * colour) & ALL_AROUND;
        touches[point] = 0;
        sizes[point] = 0;
        next[point] = (char) point;
        int head = heads[point + STEPS[friends]];
        heads[point] = (char) head;
        next[point] = next[head];
        next[head] = (char) point;
        sizes[head]++;
        touches[head] += (touch(point - 1) & -(sets >> 8 & 1))
                + (touch(point + 1) & -(sets >> 9 & 1))
                + (touch(point - ROW) & -(sets >> 10 & 1))
                + (touch(point + ROW) & -(sets >> 11 & 1));

        int joined =
                isZero(west ^ head) | isZero(east ^ head) << 1 | isZero(south ^ head) << 2 | isZero(north ^ head) << 3;
        for (int rest = friends & ~joined; rest != 0; rest &= rest - 1) {
            merge(heads[point], heads[point + STEPS[rest]]);
        }
        return smothered & sets >> (4 * (colour ^ 1));
    }

    boolean hasNoLiberty(int stone) {
        return touches[heads[stone]] == 0;
    }

    /** Takes a stone's whole chain off the board. */
    void lift(int stone) {
        int colour = colours[stone];
        whiteStones -= colour * size(stone);
        int point = stone;
        do {
            listAsEmpty(point);
            heads[point] = (char) point;
            hash ^= lattice.key(point, colour);
            tellNeighbours(point, 1 << (4 * colour) | 1 << (4 * EMPTY));
            long touch = touch(point);
            touches[heads[point - 1]] += touch;
            touches[heads[point + 1]] += touch;
            touches[heads[point - ROW]] += touch;
            touches[heads[point + ROW]] += touch;
            point = next[point];
        } while (point != stone);
    }

    private void merge(int one, int other) {
        if (one == other) {
            return;
        }
        int large = sizes[one] < sizes[other] ? other : one;
        int small = one ^ other ^ large;
        touches[large] += touches[small];
        sizes[large] += sizes[small];
        int stone = small;
        do {
            heads[stone] = (char) large;
            stone = next[stone];
        } while (stone != small);
        char afterLarge = next[large];
        next[large] = next[small];
        next[small] = afterLarge;
    }

    private void listAsEmpty(int point) {
        colours[point] = EMPTY;
        slots[point] = (char) emptyCount;
        empties[emptyCount++] = (char) point;
    }

    /** Flips a point in or out of some sets of its neighbours. The sets are given by their lowest bits. */
    private void tellNeighbours(int point, int sets) {
        around[point + 1] ^= (char) sets;
        around[point - 1] ^= (char) (sets << 1);
        around[point + ROW] ^= (char) (sets << 2);
        around[point - ROW] ^= (char) (sets << 3);
    }

    private static long touch(long point) {
        return (point * point) << 32 | point << 16 | 1;
    }

    /** 1 for 0, and 0 for a positive number. */
    private static int isZero(int value) {
        return (value - 1) >>> 31;
    }
}
