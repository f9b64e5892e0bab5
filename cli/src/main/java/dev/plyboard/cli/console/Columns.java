package dev.plyboard.cli.console;

import dev.plyboard.engine.text.PlainText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Rows of text, lined up in columns. Each cell keeps to one line, and cannot steer the terminal. */
public final class Columns {
    /** The longest line that a usual terminal shows unbroken. */
    public static final int SCREEN = 79;

    private final List<List<String>> rows = new ArrayList<>();
    private final Map<Integer, Integer> widths = new HashMap<>();

    public Columns row(Object... cells) {
        List<String> row = new ArrayList<>(cells.length);
        rows.add(row);
        for (int column = 0; column < cells.length; column++) {
            row.add(PlainText.line(cells[column].toString()));
            widths.merge(column, row.get(column).length(), Math::max);
        }
        return this;
    }

    /** The rows, each indented by two spaces. */
    public List<String> lines() {
        return rows.stream().map(row -> padded(row).stripTrailing()).toList();
    }

    /** The same, with the prose of the last column broken into lines that fit a usual terminal. */
    public List<String> wrapped() {
        List<String> lines = new ArrayList<>();
        for (List<String> row : rows) {
            String start = padded(row.subList(0, row.size() - 1)) + "  ";
            for (String part : PlainText.wrap(row.get(row.size() - 1), Math.max(SCREEN / 2, SCREEN - start.length()))) {
                lines.add((start + part).stripTrailing());
                start = " ".repeat(start.length());
            }
        }
        return lines;
    }

    private String padded(List<String> cells) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < cells.size(); column++) {
            String cell = cells.get(column);
            line.append("  ").append(cell).append(" ".repeat(widths.getOrDefault(column, 0) - cell.length()));
        }
        return line.toString();
    }
}
