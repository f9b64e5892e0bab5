package dev.plyboard.gomoku.player;

import dev.plyboard.api.Move;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.search.Findings;
import dev.plyboard.engine.search.Findings.Line;
import dev.plyboard.engine.search.Limit;
import dev.plyboard.engine.search.Question;
import dev.plyboard.engine.search.ScoredLine;
import dev.plyboard.engine.search.Search;
import dev.plyboard.gomoku.rules.GomokuBoard;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Plays by eye, with no looking ahead. It makes its own rows longer and blocks the opponent's, as a beginner does; and
 * like one, it is now and then so taken up with its own that it overlooks a three.
 *
 * @param opening plays the openings, and passes
 * @param carelessness on what part of its moves it sees nothing of the opponent's but a four
 */
record Beginner(CrossingTable patterns, Search<GomokuBoard, Move> opening, double carelessness, Dice dice)
        implements Search<GomokuBoard, Move> {
    /** By degree of {@link Threat}, how much a move draws the eye. Blocking draws a little less than making. */
    private static final List<Integer> APPEAL = List.of(0, 10, 30, 24, 40, 200, 1000);

    private static final double BLOCKING = 0.8;

    /** The most that a move gains by whim, and what its promise is divided by. */
    private static final int WHIM = 8;

    private static final double PROMISE_SCALE = Weights.GRAIN * GomokuScores.SCALE / 4;

    private record Seen(int cell, double appeal) {}

    @Override
    public Findings search(Question<GomokuBoard, Move> question, Limit limit) {
        GomokuBoard position = question.node().board();
        if (position.stage().isOpening() || position.stones() == 0 || GomokuSearch.mustPass(question)) {
            return opening.search(question, limit);
        }
        PatternBoard board = new PatternBoard(position, patterns);
        boolean careless = dice.nextDouble() < carelessness;
        List<Integer> legal = GomokuSearch.legalCells(question, dice);
        List<Integer> cells =
                Shortlist.of(legal, question.lines(), board, position).cells();
        limit.spend(cells.size());
        List<Line> lines = cells.stream()
                .map(cell -> new Seen(cell, appeal(cell, board, careless) + dice.nextDouble() * WHIM))
                .sorted(Comparator.comparingDouble(Seen::appeal).reversed())
                .limit(question.lines())
                .map(seen -> GomokuSearch.toLine(new ScoredLine(List.of(seen.cell), board.score(), 1)))
                .toList();
        return new Findings(lines, Optional.empty());
    }

    private static double appeal(int cell, PatternBoard board, boolean careless) {
        Crossing own = board.crossing(cell, board.side());
        Crossing opposing = board.crossing(cell, board.side() ^ 1);
        double making = APPEAL.get(own.threat()) + own.attack() / PROMISE_SCALE;
        double blocking = APPEAL.get(opposing.threat()) + opposing.defence() / PROMISE_SCALE;
        // It always keeps near the other stones.
        double seen =
                careless && opposing.threat() < Threat.FIVE ? Math.min(blocking, APPEAL.get(Threat.QUIET)) : blocking;
        return making + BLOCKING * seen;
    }
}
