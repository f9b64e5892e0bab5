package dev.plyboard.sgf;

import java.util.regex.Pattern;

/** Between text and its escaped form in a property's value. */
public final class SgfText {
    private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\\n|\\\\(.?)");

    /** An escape, or else a character that lacks one. */
    private static final Pattern ESCAPED_OR_BARE = Pattern.compile("(?s)\\\\.|([\\]\\\\])");

    private SgfText() {}

    /** A backslash makes the next character plain, and takes a line break away. */
    public static String unescape(String value) {
        return ESCAPE.matcher(value).replaceAll("$1");
    }

    /** A line of the text must not look like the start of another game, either. */
    public static String escape(String text) {
        return text.replace("\\", "\\\\").replace("]", "\\]").replace("\n(;", "\n\\(;");
    }

    /** Escapes one half of a value that a colon divides, as in a label. */
    public static String escapePart(String text) {
        return escape(text).replace(":", "\\:");
    }

    /** A value that keeps its escapes, and gains those without which it would end too early or too late. */
    static String closed(String value) {
        return ESCAPED_OR_BARE.matcher(value).replaceAll(found -> found.group(1) == null ? "$0" : "\\\\$0");
    }
}
