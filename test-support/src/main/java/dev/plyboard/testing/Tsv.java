package dev.plyboard.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Tables of expected values: UTF-8, tab-separated, with a header row and no quoting. */
public final class Tsv {
    private Tsv() {}

    /** The rows of a table, each by column name. */
    public static List<Map<String, String>> rows(Path table) {
        try {
            List<String> lines = Files.readAllLines(table);
            String[] columns = lines.get(0).split("\t");
            return lines.stream().skip(1).map(line -> row(columns, line)).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Map<String, String> row(String[] columns, String line) {
        String[] values = line.split("\t", -1);
        Map<String, String> row = new LinkedHashMap<>();
        for (int i = 0; i < columns.length; i++) {
            row.put(columns[i], i < values.length ? values[i] : "");
        }
        return row;
    }
}
