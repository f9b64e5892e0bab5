package dev.plyboard.api;

/**
 * The owner of a set of pieces. What a side is called and how it looks is up to {@link Game#sides()}.
 *
 * <pre>{@code
 * Side next = board.toMove().opponent();  // with two sides
 * Side next = board.toMove().next(3);     // with three
 * }</pre>
 */
public enum Side {
    BLACK,
    WHITE,
    THIRD,
    FOURTH,
    FIFTH,
    SIXTH,
    SEVENTH,
    EIGHTH;

    /** {@link #BLACK}, for games whose sides are not black and white. */
    public static final Side FIRST = BLACK;

    /** {@link #WHITE}, for games whose sides are not black and white. */
    public static final Side SECOND = WHITE;

    private static final Side[] ALL = values();

    /** The side with this index, counted from 0. */
    public static Side of(int index) {
        return ALL[index];
    }

    /** This side's place in {@link Game#sides()}, counted from 0. */
    public int index() {
        return ordinal();
    }

    /** The other side in a game for two. */
    public Side opponent() {
        return this == BLACK ? WHITE : BLACK;
    }

    /** The side after this one, going round a table of so many. */
    public Side next(int sides) {
        return ALL[(ordinal() + 1) % sides];
    }

    /** The side before this one, going round a table of so many. */
    public Side previous(int sides) {
        return ALL[(ordinal() + sides - 1) % sides];
    }
}
