package dev.plyboard.engine.record.format;

import java.util.OptionalInt;
import java.util.regex.Pattern;

/**
 * The text that a {@link RecordFormat} parses: already decoded, and with every line end as a line feed. Plyboard alone
 * implements this, so it may gain methods.
 */
public interface RecordInput {
    /** The next character, or -1 at the end. */
    int read();

    /** Passes over a character that no game will keep, so that a conversion can name the loss. Only ASCII is right. */
    int skip();

    /** The character so far ahead, or -1 past the end. It need only be right while the text up to it is ASCII. */
    int peek(int ahead);

    default boolean atEnd() {
        return peek(0) < 0;
    }

    /** The line of the next character, counted from 1. */
    int line();

    /** Whether the game being parsed has passed its limit. The parser should skip the rest of it, and refuse it. */
    boolean isGameTooLarge();

    /** Reads one character if it is white space of any kind, or a byte order mark, and says whether it was. */
    boolean skipSpace();

    /** The rest of the line, without its end. Once the game is too large, the text is skipped and not kept. */
    String readLine();

    /** Notes that text which was read on a line is kept by no game, as {@link #skip} does. */
    void markSkipped(int line);

    /** The rest of the line, passed over as by {@link #skip}. */
    default void skipLine() {
        int next = skip();
        while (next >= 0 && next != '\n') {
            next = skip();
        }
    }

    /** The start of the coming line, enough to see whether another game begins there. */
    String peekLine();

    /** Whether a line comes next, and is not the first line of a game. */
    default boolean hasLineBefore(Pattern firstLine) {
        return !atEnd() && !firstLine.matcher(peekLine()).matches();
    }

    /** Passes over the lines before the next game, and gives the first of them that looks like a move. */
    default OptionalInt skipToGame(Pattern firstLine, Pattern move) {
        OptionalInt stray = OptionalInt.empty();
        while (hasLineBefore(firstLine)) {
            if (stray.isEmpty() && move.matcher(peekLine()).matches()) {
                stray = OptionalInt.of(line());
            }
            skipLine();
        }
        return stray;
    }
}
