package dev.plyboard.gomoku.player;

import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The moves that a search starts from, most promising first.
 *
 * @param complete whether every move that was left out is sure to lose
 */
record Shortlist(List<Integer> cells, boolean complete) {
    private static final int USUAL_LENGTH = 40;

    /** The best of the legal moves, at least so many if there are. Equals keep their order. */
    static Shortlist of(List<Integer> legal, int wanted, PatternBoard board, Grid<?> grid) {
        int opponent = board.side() ^ 1;
        boolean mustBlock = board.threats().has(opponent, Threat.FIVE);
        boolean threatened = mustBlock || board.hasWinningPoint(opponent);
        List<Integer> urgent = new ArrayList<>();
        if (threatened) {
            Candidates answers = new Candidates(board);
            (mustBlock ? answers.blocks() : answers.defences().andFours()).rank(Cells.NONE);
            for (int cell = answers.next(); cell != Cells.NONE; cell = answers.next()) {
                urgent.add(cell);
            }
        }
        int centre = Cells.of(new Point(grid.width() / 2, grid.height() / 2));
        List<Integer> cells = legal.stream()
                .sorted(Comparator.<Integer, Boolean>comparing(
                                cell -> board.crossing(cell, board.side()).threat() == Threat.FIVE)
                        .thenComparing(urgent::contains)
                        .thenComparing(cell -> board.crossing(cell, opponent).threat() >= Threat.WINNING)
                        .thenComparing(cell -> isBuilding(cell, board))
                        .thenComparingInt(board::promise)
                        .thenComparingInt(cell -> -Cells.distance(cell, centre))
                        .reversed())
                .limit(Math.max(wanted, urgent.size() + USUAL_LENGTH))
                .toList();
        return new Shortlist(cells, threatened || cells.size() == legal.size());
    }

    private static boolean isBuilding(int cell, PatternBoard board) {
        return board.crossing(cell, 0).threat() + board.crossing(cell, 1).threat() > Threat.NONE;
    }
}
