package dev.plyboard.engine.comparison;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A game as the model played it, for another implementation to follow.
 *
 * @param positions one for the start, and one after each move
 */
public record ModelGame(MoveLine line, List<Expected> positions) {
    /**
     * What the model says of a position.
     *
     * @param refused some moves that are not legal there, each with the id of the rule that it breaks
     */
    public record Expected(Snapshot snapshot, Map<String, String> refused) {}

    /** What to ask {@code check} about after so many moves: the refused moves, and the one that is played next. */
    List<String> askedAt(int ply) {
        return Stream.concat(
                        positions.get(ply).refused.keySet().stream(),
                        line.moves().stream().skip(ply).limit(1))
                .toList();
    }
}
