package dev.plyboard.go.protocol;

import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Point;
import dev.plyboard.engine.protocol.OutsideEngine;
import dev.plyboard.go.notation.GoNotation;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Colours, vertices and responses as GTP spells them. */
final class GtpWords {
    private GtpWords() {}

    static String of(Side side) {
        return side == Side.BLACK ? "B" : "W";
    }

    static String of(Move move) {
        return move instanceof Point point ? GoNotation.COORDINATES.name(point) : "pass";
    }

    static String of(Collection<Point> points) {
        return points.stream().map(GtpWords::of).collect(Collectors.joining(" "));
    }

    static Optional<Side> colour(String word) {
        return switch (word.toLowerCase(Locale.ROOT)) {
            case "b", "black" -> Optional.of(Side.BLACK);
            case "w", "white" -> Optional.of(Side.WHITE);
            default -> Optional.empty();
        };
    }

    static Optional<Point> point(String word) {
        return GoNotation.COORDINATES.parse(word);
    }

    /** A response begins with = or ?. What comes before it is a banner or a log. */
    static String firstLineOfResponse(OutsideEngine engine) {
        String line = engine.receive();
        while (!line.startsWith("=") && !line.startsWith("?")) {
            line = engine.receive();
        }
        return line;
    }

    static List<String> split(String text) {
        return text.isBlank() ? List.of() : List.of(text.strip().split("\\s+"));
    }
}
