package dev.plyboard.engine.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Users' text, made unable to steer a terminal. */
public final class PlainText {
    private static final int LONGEST_EXCERPT = 60;

    /** Control characters but tab and line feed, and the marks that reverse the direction of what follows. */
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\u202A-\\u202E\\u2066-\\u2069&&[^\\t\\n]]");

    private PlainText() {}

    /** The text with each control character spelled out. Line breaks stay. */
    public static String lines(String text) {
        return isPlainAscii(text)
                ? text
                : CONTROL.matcher(text.replace("\r\n", "\n"))
                        .replaceAll(control -> Matcher.quoteReplacement(String.format(
                                Locale.ROOT, "\\u%04x", (int) control.group().charAt(0))));
    }

    /** Most text is, and a long table is printed much sooner without the pattern. */
    private static boolean isPlainAscii(String text) {
        for (int at = 0; at < text.length(); at++) {
            char letter = text.charAt(at);
            if (letter > '~' || (letter < ' ' && letter != '\n')) {
                return false;
            }
        }
        return true;
    }

    /** The same, on one line. */
    public static String line(String text) {
        return lines(text).replace('\n', ' ');
    }

    /** The same, broken between words into lines of a width. */
    public static List<String> wrap(String text, int width) {
        return wrap(List.of(line(text).split(" ")), width);
    }

    /** Items one space apart, on as many lines of a width as they need. */
    public static List<String> wrap(List<String> items, int width) {
        List<String> lines = new ArrayList<>();
        StringBuilder line = new StringBuilder();
        for (String item : items) {
            if (!line.isEmpty() && line.length() + 1 + item.length() > width) {
                lines.add(line.toString());
                line.setLength(0);
            }
            line.append(line.isEmpty() ? "" : " ").append(item);
        }
        lines.add(line.toString());
        return lines;
    }

    /** The start of the text on one line, short enough to quote in an error. */
    public static String excerpt(String text) {
        return line(cut(text, LONGEST_EXCERPT));
    }

    /** The text, or if it has more characters than these, so many and "...". */
    public static String cut(String text, int most) {
        return text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most)) + "...";
    }

    /** "1 game" or "1,024 games". */
    public static String count(int number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }
}
