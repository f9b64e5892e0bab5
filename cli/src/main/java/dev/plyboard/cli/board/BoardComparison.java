package dev.plyboard.cli.board;

import dev.plyboard.cli.console.Columns;
import dev.plyboard.engine.scene.Scene;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Draws boards in rows under their headings, with one key for all: in colour where that fits, else in ASCII. */
public final class BoardComparison {
    private static final int GUTTER = 4;
    private static final Pattern ESCAPE = Pattern.compile("\033\\[[0-9;]*m");

    private BoardComparison() {}

    /** The lines for some rows of scenes, each scene under its heading. */
    public static List<String> draw(List<Map<String, Scene>> rows, boolean colourful) {
        List<String> lines = draw(rows, colourful ? BoardStyle.COLOUR : BoardStyle.PLAIN);
        return colourful && width(lines) > Columns.SCREEN ? draw(rows, BoardStyle.PLAIN) : lines;
    }

    private static List<String> draw(List<Map<String, Scene>> rows, BoardStyle style) {
        List<String> lines = new ArrayList<>();
        Map<String, String> key = new LinkedHashMap<>();
        Map<String, List<String>> headings = new LinkedHashMap<>();
        for (Map<String, Scene> scenes : rows) {
            List<String> row = new ArrayList<>();
            scenes.forEach((heading, scene) -> {
                List<String> board = new ArrayList<>(List.of(heading));
                board.addAll(new BoardDrawing(scene, style).draw().lines(style));
                append(board, row);
                new Legend(scene, style).draw().lines(style).forEach(entry -> {
                    key.putIfAbsent(bare(entry).strip(), entry);
                    headings.computeIfAbsent(bare(entry).strip(), text -> new ArrayList<>())
                            .add(heading);
                });
            });
            lines.addAll(row);
            lines.add("");
        }
        // The key holds the counters too. Where those differ, a line says which boards it is about.
        List<Scene> all = rows.stream().flatMap(row -> row.values().stream()).toList();
        boolean alike =
                all.stream().map(scene -> scene.view().counters()).distinct().count() <= 1;
        headings.forEach((text, of) -> lines.add(
                key.get(text) + (alike || of.size() == all.size() ? "" : " (" + String.join(", ", of) + ")")));
        return lines;
    }

    private static String bare(String line) {
        return ESCAPE.matcher(line).replaceAll("");
    }

    private static void append(List<String> board, List<String> lines) {
        int left = lines.isEmpty() ? 0 : width(lines) + GUTTER;
        for (int row = 0; row < board.size(); row++) {
            if (row == lines.size()) {
                lines.add("");
            }
            lines.set(row, lines.get(row) + " ".repeat(left - width(List.of(lines.get(row)))) + board.get(row));
        }
    }

    private static int width(List<String> lines) {
        return lines.stream()
                .mapToInt(line -> CharacterGrid.widthOf(bare(line)))
                .max()
                .orElse(0);
    }
}
