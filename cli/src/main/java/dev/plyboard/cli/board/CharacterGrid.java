package dev.plyboard.cli.board;

import dev.plyboard.engine.text.PlainText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jline.utils.WCWidth;

/** Coloured characters at any columns and rows. It is as large as what has been written on it. */
final class CharacterGrid {
    private static final Glyph BLANK = new Glyph(" ", Ansi256.NONE, Ansi256.NONE);

    /** By row, and then by column. */
    private final NavigableMap<Integer, Map<Integer, Glyph>> rows = new TreeMap<>();

    /** Pairs of a column and a row. A record would slow the start, as its hashCode is generated at its first use. */
    private final Set<List<Integer>> reserved = new HashSet<>();

    private int left = Integer.MAX_VALUE;
    private int right = Integer.MIN_VALUE;

    /** A character with its accents, or nothing in the second column of a wide one. */
    private record Glyph(String character, int ink, int ground) {}

    /** How many columns a text takes: two for a Chinese character, and none for an accent. */
    static int widthOf(String text) {
        // Nearly every text of a board is one character or none, and a stream for each would slow the start.
        return text.length() > 1
                ? text.codePoints().map(CharacterGrid::widthOf).sum()
                : text.isEmpty() ? 0 : widthOf(text.charAt(0));
    }

    private static int widthOf(int character) {
        return Math.max(0, WCWidth.wcwidth(character));
    }

    /** Writes from a column onwards, on the ground that is there. */
    void write(int column, int row, String text, int ink) {
        int next = column;
        for (String character : characters(text)) {
            int width = widthOf(character);
            erase(next, row);
            erase(next + width - 1, row);
            for (int index = 0; index < width; index++) {
                put(next + index, row, new Glyph(index == 0 ? character : "", ink, at(next + index, row).ground));
            }
            next += width;
        }
    }

    /** The characters of a text as a terminal shows them, each with its accents. */
    static List<String> characters(String text) {
        if (text.length() == 1 && text.charAt(0) >= ' ' && text.charAt(0) <= '~') {
            return List.of(text);
        }
        List<String> characters = new ArrayList<>();
        for (int character :
                PlainText.line(text).replace('\t', ' ').codePoints().toArray()) {
            if (widthOf(character) > 0) {
                characters.add(Character.toString(character));
            } else if (!characters.isEmpty()) {
                characters.add(characters.remove(characters.size() - 1) + Character.toString(character));
            }
        }
        return characters;
    }

    /** Keeps some columns for what is written there, so that labels and trays make way. */
    void reserve(int column, int row, int width) {
        for (int each = column; each < column + width; each++) {
            reserved.add(List.of(each, row));
        }
    }

    boolean isFree(int column, int row, int width) {
        return IntStream.range(column, column + width).noneMatch(each -> reserved.contains(List.of(each, row)));
    }

    /** Whether nothing has been written or painted on some columns. */
    boolean isUntouched(int column, int row, int width) {
        return IntStream.range(column, column + width).noneMatch(rows.getOrDefault(row, Map.of())::containsKey);
    }

    /** Colours the ground of so many columns. */
    void paint(int column, int row, int width, int ground) {
        for (int each = column; each < column + width; each++) {
            put(each, row, new Glyph(at(each, row).character, at(each, row).ink, ground));
        }
    }

    /** Colours the ground wherever it has no colour yet, and a margin of one column on each side. */
    void fill(int ground) {

        int first = left - 1;
        int last = right + 1;
        for (int row = top(); !rows.isEmpty() && row <= bottom(); row++) {
            for (int column = first; column <= last; column++) {
                if (at(column, row).ground == Ansi256.NONE) {
                    paint(column, row, 1, ground);
                }
            }
        }
    }

    String characterAt(int column, int row) {
        return at(column, row).character;
    }

    int left() {
        return rows.isEmpty() ? 0 : left;
    }

    int top() {
        return rows.isEmpty() ? 0 : rows.firstKey();
    }

    int bottom() {
        return rows.isEmpty() ? 0 : rows.lastKey();
    }

    int width() {
        return rows.isEmpty() ? 0 : right - left + 1;
    }

    /** The rows. In colour they are all equally wide. */
    List<String> lines(BoardStyle style) {
        List<String> lines = new ArrayList<>();
        for (int row = top(); !rows.isEmpty() && row <= bottom(); row++) {
            lines.add(style == BoardStyle.COLOUR ? coloured(row) : plain(row));
        }
        return lines;
    }

    private String plain(int row) {
        return IntStream.rangeClosed(left, right)
                .mapToObj(column -> characterAt(column, row))
                .collect(Collectors.joining())
                .stripTrailing();
    }

    private String coloured(int row) {
        StringBuilder line = new StringBuilder();
        Glyph previous = BLANK;
        for (int column = left; column <= right; column++) {
            Glyph glyph = at(column, row);
            if (glyph.character.isEmpty()) {
                continue;
            }
            if (glyph.ink != previous.ink) {
                line.append(glyph.ink == Ansi256.NONE ? "\033[39m" : "\033[38;5;" + glyph.ink + "m");
            }
            if (glyph.ground != previous.ground) {
                line.append(glyph.ground == Ansi256.NONE ? "\033[49m" : "\033[48;5;" + glyph.ground + "m");
            }
            line.append(glyph.character);
            previous = glyph;
        }
        return line.append("\033[0m").toString();
    }

    /** Half of a wide character cannot be shown, so to write on either half blanks both. */
    private void erase(int column, int row) {
        int first = characterAt(column, row).isEmpty() ? column - 1 : column;
        if (characterAt(first + 1, row).isEmpty()) {
            for (int half = first; half <= first + 1; half++) {
                put(half, row, new Glyph(" ", Ansi256.NONE, at(half, row).ground));
            }
        }
    }

    private Glyph at(int column, int row) {
        return rows.getOrDefault(row, Map.of()).getOrDefault(column, BLANK);
    }

    private void put(int column, int row, Glyph glyph) {
        rows.computeIfAbsent(row, unused -> new HashMap<>()).put(column, glyph);
        left = Math.min(left, column);
        right = Math.max(right, column);
    }
}
