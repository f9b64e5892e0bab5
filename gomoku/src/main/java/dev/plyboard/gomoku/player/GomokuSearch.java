package dev.plyboard.gomoku.player;

import dev.plyboard.api.Move;
import dev.plyboard.api.Pass;
import dev.plyboard.api.cursor.Cursor;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.api.cursor.MoveList;
import dev.plyboard.engine.search.Effort;
import dev.plyboard.engine.search.Findings;
import dev.plyboard.engine.search.Limit;
import dev.plyboard.engine.search.Proof;
import dev.plyboard.engine.search.Question;
import dev.plyboard.engine.search.RootMoves;
import dev.plyboard.engine.search.ScoredLine;
import dev.plyboard.engine.search.Search;
import dev.plyboard.gomoku.rules.GomokuBoard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The search of the levels that look ahead. A node of the budget is one stone tried. */
final class GomokuSearch implements Search<GomokuBoard, Move> {
    static final int NODES_BETWEEN_CHECKS = 32;

    private final SharedTables memory;
    private final Dice dice;
    private final int threads;

    /** Whether the tables may hold a score that rests on a misjudged foul. */
    private volatile boolean doubtful;

    GomokuSearch(CrossingTable patterns, long seed, int threads) {
        memory = new SharedTables(patterns);
        dice = new Dice(seed);
        this.threads = threads;
    }

    /** The legal stones, in random order. */
    static List<Integer> legalCells(Question<GomokuBoard, Move> question, Dice dice) {
        return Arrays.stream(question.choices(question.cursor(), dice))
                .mapToObj(Cells::ofCode)
                .toList();
    }

    /** In Renju, Black may have nothing but fouls left. */
    static boolean mustPass(Question<GomokuBoard, Move> question) {
        Cursor<GomokuBoard, Move> cursor = question.cursor();
        MoveList moves = new MoveList();
        cursor.moves(moves);
        return cursor.move(moves.get(0)) == Pass.PASS;
    }

    static Findings.Line toLine(ScoredLine line) {
        return new Findings.Line(
                line.moves().stream().map(Cells::code).toList(), GomokuScores.chance(line.score()), line.nodes());
    }

    @Override
    public Findings search(Question<GomokuBoard, Move> question, Limit limit) {
        if (mustPass(question)) {
            int pass = question.choices(question.cursor(), dice)[0];
            return new Findings(List.of(new Findings.Line(List.of(pass), 0.5, 0)), Optional.empty());
        }
        memory.nextSearch();
        GomokuBoard position = question.node().board();
        PatternBoard board = new PatternBoard(position, memory.patterns());
        Effort effort = new Effort(limit, NODES_BETWEEN_CHECKS);
        Deepening deepening = new Deepening(board, memory, effort);
        if (position.stage().isOpening()) {
            Findings findings = position.stage().isTaraguchi()
                    ? new TaraguchiOpening(question, board, deepening, dice).decide()
                    : new Swap2Opening(question, board, deepening, dice).decide();
            finish(board, effort);
            return findings;
        }
        Shortlist shortlist = Shortlist.of(legalCells(question, dice), question.lines(), board, position);
        List<ScoredLine> ranking = RootMoves.onThreads(threads, limit, worker -> {
            if (worker > 0) {
                return help(worker, position, shortlist, limit);
            }
            // On an empty board there is nothing to search, and the centre comes first.
            return position.stones() == 0
                    ? deepening.deepen(shortlist.cells(), question.lines(), -1)
                    : deepening.rank(shortlist.cells(), question.lines());
        });
        finish(board, effort);
        return new Findings(
                ranking.stream()
                        .limit(question.lines())
                        .map(GomokuSearch::toLine)
                        .toList(),
                proven(ranking.get(0).score(), shortlist));
    }

    private List<ScoredLine> help(int worker, GomokuBoard position, Shortlist shortlist, Limit limit) {
        if (limit.isOutOfTime()) {
            return List.of();
        }
        List<Integer> cells = new ArrayList<>(shortlist.cells());
        Collections.rotate(cells, -worker);
        PatternBoard board = new PatternBoard(position, memory.patterns());
        Effort effort = new Effort(limit, NODES_BETWEEN_CHECKS);
        List<ScoredLine> ranking = new Deepening(board, memory, effort).deepen(cells, 1, Lookahead.DEEPEST);
        finish(board, effort);
        return ranking;
    }

    private void finish(PatternBoard board, Effort effort) {
        effort.finish();
        if (board.isDoubtful()) {
            doubtful = true;
        }
    }

    private Optional<Proof> proven(int score, Shortlist shortlist) {
        if (doubtful || !GomokuScores.isProved(score) || (score < 0 && !shortlist.complete())) {
            return Optional.empty();
        }
        return Optional.of(score > 0 ? Proof.WIN : Proof.LOSS);
    }
}
