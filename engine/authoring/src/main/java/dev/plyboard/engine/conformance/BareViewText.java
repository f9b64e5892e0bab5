package dev.plyboard.engine.conformance;

import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A view in bare text. It draws whatever it is given, since the view may be the very thing that is broken. */
public final class BareViewText {
    private static final int WIDEST = 240;

    private BareViewText() {}

    public static String of(View view, List<Look> sides) {
        Map<Long, NavigableMap<Double, String>> rows = new TreeMap<>();
        view.labels().forEach(label -> put(rows, label.x(), label.y(), label.text()));
        view.places().forEach(place -> put(rows, place.x(), place.y(), content(place, sides)));
        double left =
                rows.values().stream().mapToDouble(NavigableMap::firstKey).min().orElse(0);
        return rows.values().stream().map(row -> line(row, left)).collect(Collectors.joining("\n"));
    }

    private static void put(Map<Long, NavigableMap<Double, String>> rows, double x, double y, String text) {
        rows.computeIfAbsent(Math.round(y * 4), row -> new TreeMap<>()).put(x, text);
    }

    private static String content(Place place, List<Look> sides) {
        return place.piece()
                .map(piece -> letter(piece, sides) + piece.symbol())
                .orElse(place.text().isEmpty() ? "." : place.text());
    }

    private static String letter(Piece piece, List<Look> sides) {
        int side = piece.side().index();
        return side < sides.size() ? String.valueOf(sides.get(side).letter()) : "?";
    }

    private static String line(Map<Double, String> row, double left) {
        StringBuilder line = new StringBuilder();
        row.forEach((x, text) -> {
            int column = (int) Math.min(WIDEST, Math.round((x - left) * 3));
            line.append(" ".repeat(Math.max(line.isEmpty() ? 0 : 1, column - line.length())))
                    .append(text);
        });
        return line.toString();
    }
}
