package dev.plyboard.engine.record.format;

import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * So much of a record's text as a parser matches patterns against without reading it. Places count from the next character.
 *
 * @param peek gives the character at a place, as {@link RecordInput#peek} does; past the end, a pattern sees U+FFFF
 */
public record ComingText(IntUnaryOperator peek, int length) implements CharSequence {
    public boolean has(Pattern pattern, int at) {
        return end(pattern, at) > at;
    }

    /** Where the match that starts at a place ends, or that place if none starts there. */
    public int end(Pattern pattern, int start) {
        Matcher match = pattern.matcher(this).region(start, length);
        return match.lookingAt() ? match.end() : start;
    }

    @Override
    public char charAt(int index) {
        return (char) peek.applyAsInt(index);
    }

    @Override
    public String subSequence(int start, int end) {
        return new StringBuilder().append(this, start, end).toString();
    }

    @Override
    public String toString() {
        return subSequence(0, length);
    }
}
