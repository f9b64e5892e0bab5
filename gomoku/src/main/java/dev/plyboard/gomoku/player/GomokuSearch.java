package dev.plyboard.gomoku.player;

import dev.plyboard.api.Move;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.cursor.Workers;
import dev.plyboard.engine.search.Effort;
import dev.plyboard.engine.search.Findings;
import dev.plyboard.engine.search.Limit;
import dev.plyboard.engine.search.Proof;
import dev.plyboard.engine.search.Question;
import dev.plyboard.engine.search.Search;
import dev.plyboard.gomoku.rules.GomokuBoard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * The search of the levels that look ahead. A node of the budget is one stone tried. More threads search the same
 * position in other orders, and help by what they leave in the shared tables.
 */
final class GomokuSearch implements Search<GomokuBoard, Move> {
    static final int NODES_BETWEEN_CHECKS = 32;

    private final Memory memory;
    private final Dice dice;
    private final int threads;

    /** Whether the tables may hold a score that rests on a misjudged foul. */
    private volatile boolean doubtful;

    GomokuSearch(Patterns patterns, long seed, int threads) {
        memory = new Memory(patterns);
        dice = new Dice(seed);
        this.threads = threads;
    }

    /** The legal stones, in random order. */
    static List<Integer> legalCells(Question<GomokuBoard, Move> question, Dice dice) {
        return Arrays.stream(question.choices(question.cursor(), dice))
                .mapToObj(Cells::ofCode)
                .toList();
    }

    @Override
    public Findings search(Question<GomokuBoard, Move> question, Limit limit) {
        memory.nextSearch();
        GomokuBoard position = question.node().board();
        PatternBoard board = new PatternBoard(position, memory.patterns());
        Effort effort = new Effort(limit, NODES_BETWEEN_CHECKS);
        Deepening deepening = new Deepening(board, memory, effort);
        if (position.stage().isOpening()) {
            Findings findings = new Swap2Opening(question, board, deepening, dice).decide();
            finish(board, effort);
            return findings;
        }
        Shortlist shortlist = Shortlist.of(legalCells(question, dice), question.lines(), board, position.grid());
        List<Rated> ranking = new ArrayList<>();
        Workers.run(
                threads,
                worker -> {
                    if (worker == 0) {
                        // On an empty board there is nothing to search, and the centre comes first.
                        ranking.addAll(
                                position.stones() == 0
                                        ? deepening.deepen(shortlist.cells(), question.lines(), -1)
                                        : deepening.rank(shortlist.cells(), question.lines()));
                        limit.stop();
                    } else {
                        help(worker, position, shortlist, limit);
                    }
                },
                limit::stop);
        finish(board, effort);
        return new Findings(
                ranking.stream().limit(question.lines()).map(Rated::toLine).toList(),
                proven(ranking.get(0).score(), shortlist));
    }

    private void help(int worker, GomokuBoard position, Shortlist shortlist, Limit limit) {
        if (limit.isOutOfTime()) {
            return;
        }
        List<Integer> cells = new ArrayList<>(shortlist.cells());
        Collections.rotate(cells, -worker);
        PatternBoard board = new PatternBoard(position, memory.patterns());
        Effort effort = new Effort(limit, NODES_BETWEEN_CHECKS);
        new Deepening(board, memory, effort).deepen(cells, 1, Lookahead.DEEPEST);
        finish(board, effort);
    }

    private void finish(PatternBoard board, Effort effort) {
        effort.finish();
        if (board.isDoubtful()) {
            doubtful = true;
        }
    }

    private Optional<Proof> proven(int score, Shortlist shortlist) {
        if (doubtful || !Scores.isProved(score) || (score < 0 && !shortlist.complete())) {
            return Optional.empty();
        }
        return Optional.of(score > 0 ? Proof.WIN : Proof.LOSS);
    }
}
