package dev.plyboard.gomoku.player;

import dev.plyboard.engine.search.Findings.Line;
import java.util.List;

/** A move with the play expected after it, its score, and the nodes that went into it. */
record Rated(List<Integer> cells, int score, long nodes) {
    int cell() {
        return cells.get(0);
    }

    Line toLine() {
        return new Line(cells.stream().map(Cells::code).toList(), Scores.chance(score), nodes);
    }
}
