package dev.plyboard.api;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The positions that a game has passed through, for rules about repetition. It is immutable and shares its storage
 * with the history that it grew from, so adding and looking up take near-constant time however long the game is.
 *
 * <pre>{@code
 * History<Grid<Side>> seen = board.history().plus(grid);
 * boolean thirdTime = seen.count(grid) == 3;
 * }</pre>
 */
public final class History<T> {
    private static final int BITS = 3;
    private static final int BRANCHES = 1 << BITS;

    private final @Nullable Entry last;

    /** A hash trie: nothing, an array of smaller tries, or the latest entry with some hash. */
    private final @Nullable Object trie;

    private History(@Nullable Entry last, @Nullable Object trie) {
        this.last = last;
        this.trie = trie;
    }

    public static <T> History<T> empty() {
        return new History<>(null, null);
    }

    /** A history that starts with this position. */
    public static <T> History<T> of(T position) {
        return History.<T>empty().plus(position);
    }

    /** This history with one more position at its end. */
    public History<T> plus(T position) {
        int hash = spread(position);
        Entry entry = new Entry(position, hash, size(), count(position) + 1, last, latestWith(hash));
        return new History<>(entry, insert(trie, entry, 0));
    }

    public int size() {
        return last == null ? 0 : last.index + 1;
    }

    /** How often a position has occurred. */
    public int count(T position) {
        Entry entry = find(position);
        return entry == null ? 0 : entry.count;
    }

    /** When a position last occurred, counted from 0, or -1 if it never has. */
    public int lastIndexOf(T position) {
        Entry entry = find(position);
        return entry == null ? -1 : entry.index;
    }

    /** All positions, oldest first. This takes time in proportion to the size. */
    @SuppressWarnings("unchecked") // Only plus(T) makes entries.
    public List<T> toList() {
        Object[] positions = new Object[size()];
        for (Entry entry = last; entry != null; entry = entry.previous) {
            positions[entry.index] = entry.position;
        }
        return (List<T>) List.of(positions);
    }

    private @Nullable Entry find(T position) {
        Entry entry = latestWith(spread(position));
        while (entry != null && !entry.position.equals(position)) {
            entry = entry.sameHash;
        }
        return entry;
    }

    private @Nullable Entry latestWith(int hash) {
        Object node = trie;
        for (int shift = 0; node instanceof Object[] branches; shift += BITS) {
            node = branches[branch(hash, shift)];
        }
        return node instanceof Entry entry && entry.hash == hash ? entry : null;
    }

    private static Object insert(@Nullable Object node, Entry entry, int shift) {
        Object[] branches;
        if (node instanceof Object[] old) {
            branches = Arrays.copyOf(old, BRANCHES);
        } else if (node instanceof Entry other && other.hash != entry.hash) {
            branches = new Object[BRANCHES];
            branches[branch(other.hash, shift)] = other;
        } else {
            return entry;
        }
        int branch = branch(entry.hash, shift);
        branches[branch] = insert(branches[branch], entry, shift + BITS);
        return branches;
    }

    private static int branch(int hash, int shift) {
        return (hash >>> shift) & (BRANCHES - 1);
    }

    private static int spread(Object position) {
        int hash = position.hashCode() * 0x9E3779B9;
        return hash ^ (hash >>> 16);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof History<?> that) || size() != that.size()) {
            return false;
        }
        Entry mine = last;
        Entry theirs = that.last;
        while (mine != theirs && mine != null && theirs != null && mine.position.equals(theirs.position)) {
            mine = mine.previous;
            theirs = theirs.previous;
        }
        return mine == theirs;
    }

    @Override
    public int hashCode() {
        return last == null ? 0 : 31 * last.hash + last.index;
    }

    @Override
    public String toString() {
        return size() + " positions";
    }

    /** Not a record, whose methods would recurse down the whole game. */
    private static final class Entry {
        final Object position;
        final int hash;
        final int index;
        final int count;
        final @Nullable Entry previous;
        final @Nullable Entry sameHash;

        Entry(Object position, int hash, int index, int count, @Nullable Entry previous, @Nullable Entry sameHash) {
            this.position = position;
            this.hash = hash;
            this.index = index;
            this.count = count;
            this.previous = previous;
            this.sameHash = sameHash;
        }
    }
}
