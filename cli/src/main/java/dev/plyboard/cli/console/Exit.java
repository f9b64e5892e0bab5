package dev.plyboard.cli.console;

/** The exit codes. */
public final class Exit {
    public static final int DONE = 0;

    /** The input was understood, and breaks a rule or fails a check. */
    public static final int FAILED = 1;

    /** Bad usage, or input that cannot be read. */
    public static final int BAD_INPUT = 2;

    /** Ctrl-C, as shells report it. */
    public static final int INTERRUPTED = 130;

    private Exit() {}
}
