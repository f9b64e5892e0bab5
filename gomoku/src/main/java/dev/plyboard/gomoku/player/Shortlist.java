package dev.plyboard.gomoku.player;

import dev.plyboard.gomoku.rules.GomokuBoard;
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
    static Shortlist of(List<Integer> legal, int wanted, PatternBoard board, GomokuBoard position) {
        int opponent = board.side() ^ 1;
        boolean mustBlock = board.threats().has(opponent, Threat.FIVE);
        boolean threatened = mustBlock || board.hasWinningPoint(opponent);
        Candidates answers = new Candidates(board);
        List<Integer> urgent = mustBlock
                ? answers.blocks().list()
                : threatened ? answers.defences().andFours().list() : List.of();
        int centre = Cells.of(position.centre());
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
