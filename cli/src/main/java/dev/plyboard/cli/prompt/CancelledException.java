package dev.plyboard.cli.prompt;

/** The user pressed Ctrl-C at a prompt. */
public final class CancelledException extends RuntimeException {
    private static final long serialVersionUID = 1;
}
