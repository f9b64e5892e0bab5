package dev.plyboard.sgf;

/** A game is past a limit. The source has been read to that game's end, so the next can still be read. */
public final class SgfLimitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What there is too much of. */
    public enum Limit {
        SIZE,
        NODES,
        DEPTH
    }

    private final Limit limit;
    private final int line;

    SgfLimitException(Limit limit, int line) {
        super("past the limit on " + limit + " at line " + line);
        this.limit = limit;
        this.line = line;
    }

    public Limit limit() {
        return limit;
    }

    public int line() {
        return line;
    }
}
