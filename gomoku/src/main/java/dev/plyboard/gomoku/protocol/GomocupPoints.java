package dev.plyboard.gomoku.protocol;

import dev.plyboard.api.grid.Point;
import dev.plyboard.api.grid.Size;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The protocol's names for the points of a board: {@code x,y}, counted from 0 at the top left. */
record GomocupPoints(Size size) {
    private static final String PAIR = "(-?\\d{1,9})\\s*,\\s*(-?\\d{1,9})";
    private static final Pattern FIELD = Pattern.compile(PAIR);

    String name(Point point) {
        return point.x() + "," + (size.height() - 1 - point.y());
    }

    /** The points of a text that holds nothing else. They may lie off the board. */
    List<Point> read(String text) {
        Matcher fields = FIELD.matcher(text);
        if (!fields.replaceAll("").isBlank()) {
            return List.of();
        }
        return fields.reset()
                .results()
                .map(field -> new Point(
                        Integer.parseInt(field.group(1)), size.height() - 1 - Integer.parseInt(field.group(2))))
                .toList();
    }
}
