package dev.plyboard.engine.search;

import java.util.List;
import java.util.Optional;

/**
 * What a {@link Search} found, in a cursor's move codes and for the seat to move.
 *
 * @param lines best first, and at least one
 * @param proven the result with best play among the moves that were not barred, if the search has proved it
 * @param plies within how many a proven win or loss ends the game, if the search knows
 */
public record Findings(List<Line> lines, Optional<Proof> proven, Optional<Integer> plies) {

    public Findings(List<Line> lines, Optional<Proof> proven) {
        this(lines, proven, Optional.empty());
    }

    public Findings {
        lines = List.copyOf(lines);
    }

    /**
     * A move and the play expected after it.
     *
     * @param chance the expected score, from 0 to 1
     */
    public record Line(List<Integer> codes, double chance, long nodes) {}
}
