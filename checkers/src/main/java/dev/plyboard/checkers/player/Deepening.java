package dev.plyboard.checkers.player;

import static dev.plyboard.engine.search.ScoredLine.BEST_FIRST;
import static dev.plyboard.engine.search.SearchScores.INFINITE;

import dev.plyboard.engine.search.Effort;
import dev.plyboard.engine.search.Limit;
import dev.plyboard.engine.search.RootMoves;
import dev.plyboard.engine.search.ScoredLine;
import dev.plyboard.engine.search.SearchScores;
import dev.plyboard.engine.search.TranspositionTable;
import java.util.ArrayList;
import java.util.List;

/** Ranks the first moves one ply deeper at a time, on one thread, so that there is an answer whenever time runs out. */
public final class Deepening {
    /** How far a score is expected to move from one depth to the next. A narrow window is searched sooner. */
    private static final int WINDOW = 12;

    private static final int NODES_BETWEEN_CHECKS = 64;
    private static final int STEADY_DEPTH = 5;

    private final Variation variation;
    private final Effort effort;
    private final Lookahead lookahead;

    public Deepening(Variation variation, TranspositionTable table, Limit limit) {
        this.variation = variation;
        effort = new Effort(limit, NODES_BETWEEN_CHECKS);
        lookahead = new Lookahead(variation, table, effort);
    }

    /**
     * The moves at these places, best first. At a depth of 0 they are judged as they stand, whatever the reply.
     *
     * @param wanted how many of them get a true score
     */
    public List<ScoredLine> rank(int[] places, int wanted, int deepest) {
        List<ScoredLine> ranking = new ArrayList<>();
        for (int place : places) {
            ranking.add(atFirstSight(place));
        }
        ranking.sort(BEST_FIRST);
        int leaders = Math.min(wanted, places.length);
        for (int depth = 1; depth <= deepest && !effort.isSpent(); depth++) {
            ranking = round(ranking, leaders, depth);
            int best = ranking.get(0).score();
            // A win seen beyond the depth may not be the quickest, and the next search might miss it.
            if (SearchScores.isCertain(best) && SearchScores.pliesToEnd(best) <= depth) {
                break;
            }
        }
        effort.finish();
        return ranking;
    }

    private ScoredLine atFirstSight(int place) {
        effort.count();
        variation.play(place);
        int verdict = variation.verdict(1);
        int score = verdict == Variation.UNFINISHED ? -variation.guess() : -verdict;
        variation.undo();
        return new ScoredLine(List.of(place), score, 1);
    }

    /** Searches each move once more. A better move counts even if that is cut short. */
    private List<ScoredLine> round(List<ScoredLine> before, int leaders, int depth) {
        RootMoves.Scorer scorer = (place, floor) ->
                place < leaders ? leaderScore(before.get(place), depth) : rivalScore(before.get(place), depth, floor);
        List<ScoredLine> ranking = RootMoves.round(before, leaders, effort, scorer, lookahead::mainLine);
        ranking.addAll(before.subList(ranking.size(), before.size()));
        ranking.subList(0, leaders).sort(BEST_FIRST);
        return ranking;
    }

    private int leaderScore(ScoredLine move, int depth) {
        int score = move.score();
        for (int window = WINDOW;
                depth >= STEADY_DEPTH && window < 20 * WINDOW && !SearchScores.isCertain(score);
                window *= 4) {
            int expected = score;
            score = lookahead.scoreOf(move.first(), depth, expected - window, expected + window);
            if (effort.isSpent() || Math.abs(score - expected) < window) {
                return score;
            }
        }
        return lookahead.scoreOf(move.first(), depth, -INFINITE, INFINITE);
    }

    private int rivalScore(ScoredLine move, int depth, int floor) {
        int score = lookahead.scoreOf(move.first(), depth, floor, floor + 1);
        return score > floor && !effort.isSpent() ? lookahead.scoreOf(move.first(), depth, floor, INFINITE) : score;
    }
}
