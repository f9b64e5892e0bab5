package dev.plyboard.api.grid;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Names of points: letters for the column from the left, then the row's number from the bottom.
 *
 * <pre>{@code
 * Coordinates.STANDARD.name(new Point(7, 7));  // "h8"
 * Coordinates.STANDARD.parse("H8");
 * }</pre>
 *
 * @param alphabet the column letters in order; past its end, columns take two letters
 */
public record Coordinates(String alphabet) {
    public static final Coordinates STANDARD = new Coordinates("abcdefghijklmnopqrstuvwxyz");

    private static final Pattern POINT = Pattern.compile("([a-z]{1,2}) ?(\\d{1,9})");

    public String column(int x) {
        int letters = alphabet.length();
        return x < 0 ? "?" : (x < letters ? "" : column(x / letters - 1)) + alphabet.charAt(x % letters);
    }

    public String row(int y) {
        return Integer.toString(y + 1);
    }

    public String name(Point point) {
        return column(point.x()) + row(point.y());
    }

    /** The point of that name, in either case. It may lie off the grid. */
    public Optional<Point> parse(String text) {
        Matcher parts = POINT.matcher(text.toLowerCase(Locale.ROOT));
        if (!parts.matches()) {
            return Optional.empty();
        }
        String letters = alphabet.toLowerCase(Locale.ROOT);
        int x = -1;
        for (int i = 0; i < parts.group(1).length(); i++) {
            int letter = letters.indexOf(parts.group(1).charAt(i));
            if (letter < 0) {
                return Optional.empty();
            }
            x = (x + 1) * letters.length() + letter;
        }
        return Optional.of(new Point(x, Integer.parseInt(parts.group(2)) - 1));
    }
}
