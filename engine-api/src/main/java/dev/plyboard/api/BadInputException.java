package dev.plyboard.api;

/**
 * Something that a user supplied cannot be used. The message is shown to that user as it stands, so it names the cause
 * in one or two plain lines.
 *
 * <pre>{@code
 * throw new BadInputException("a 5x5 board has room for 0 to 4 handicap stones, not 9");
 * }</pre>
 */
public class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String message, Throwable cause) {
        super(message, cause);
    }
}
