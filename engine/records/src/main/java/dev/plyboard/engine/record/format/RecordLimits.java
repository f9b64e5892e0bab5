package dev.plyboard.engine.record.format;

/** How much a record may hold. */
public final class RecordLimits {
    public static final long FILE_BYTES = 256L << 20;
    public static final int GAME_BYTES = 16 << 20;
    public static final int NODES = 100_000;
    public static final int DEPTH = 10_000;

    /** The rule that a refusal names. */
    public static final String RULE = "limit";

    private RecordLimits() {}

    public static RecordException fileTooLarge(long limit) {
        return new RecordException(RULE, 0, "the file is larger than the limit of " + (limit >> 20) + " MB");
    }

    public static RecordException gameTooLarge(int line) {
        return new RecordException(RULE, line, "the game is larger than the limit of 16 MB");
    }

    public static RecordException tooManyNodes(int line) {
        return new RecordException(RULE, line, "the game has more than the limit of 100,000 nodes");
    }

    /** Within the other limits, only millions of properties come to this. */
    public static RecordException outOfMemory() {
        return new RecordException(RULE, 0, "the game does not fit in memory; give Java more, as with -Xmx1g");
    }

    public static RecordException tooDeep(int line) {
        return new RecordException(RULE, line, "variations are nested deeper than the limit of 10,000");
    }
}
