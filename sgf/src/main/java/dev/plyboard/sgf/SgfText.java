package dev.plyboard.sgf;

/** Between text and its escaped form in a property's value. */
public final class SgfText {
    private SgfText() {}

    /** A backslash makes the next character plain, and takes a line break away. */
    public static String unescape(String value) {
        if (value.indexOf('\\') < 0) {
            return value;
        }
        StringBuilder text = new StringBuilder(value.length());
        boolean escaped = false;
        for (int i = 0; i < value.length(); i++) {
            char letter = value.charAt(i);
            if (escaped ? letter != '\n' : letter != '\\') {
                text.append(letter);
            }
            escaped = !escaped && letter == '\\';
        }
        return text.toString();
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
        StringBuilder safe = new StringBuilder(value.length());
        boolean escaped = false;
        for (int i = 0; i < value.length(); i++) {
            char letter = value.charAt(i);
            safe.append(letter == ']' && !escaped ? "\\" : "").append(letter);
            escaped = !escaped && letter == '\\';
        }
        return escaped ? safe.append('\\').toString() : safe.toString();
    }
}
