package dev.plyboard.engine.comparison;

import java.util.List;
import java.util.stream.Stream;

/**
 * A way to a position that any implementation of a game can follow.
 *
 * @param from a position as text, or nothing for the usual start
 */
public record MoveLine(String from, List<String> moves) {
    public static final MoveLine START = new MoveLine("", List.of());

    public MoveLine {
        moves = List.copyOf(moves);
    }

    public MoveLine then(String move) {
        return new MoveLine(from, Stream.concat(moves.stream(), Stream.of(move)).toList());
    }

    public MoveLine upTo(int length) {
        return new MoveLine(from, moves.subList(0, length));
    }

    /** "after d3 c5", "at the start" or "in the position ...". */
    public String inWords() {
        String played = moves.isEmpty() ? "" : "after " + String.join(" ", moves);
        return from.isEmpty()
                ? (played.isEmpty() ? "at the start" : played)
                : ("from the position '" + from + "' " + played).strip();
    }
}
