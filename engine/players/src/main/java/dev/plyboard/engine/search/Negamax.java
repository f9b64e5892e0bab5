package dev.plyboard.engine.search;

import static dev.plyboard.engine.search.SearchScores.CERTAIN;
import static dev.plyboard.engine.search.SearchScores.DEEPEST;
import static dev.plyboard.engine.search.SearchScores.INFINITE;
import static dev.plyboard.engine.search.SearchScores.WIN;
import static dev.plyboard.engine.search.SearchScores.seenAfter;
import static dev.plyboard.engine.search.TranspositionTable.AT_LEAST;
import static dev.plyboard.engine.search.TranspositionTable.AT_MOST;
import static dev.plyboard.engine.search.TranspositionTable.EXACT;
import static dev.plyboard.engine.search.TranspositionTable.NONE;
import static dev.plyboard.engine.search.TranspositionTable.TO_THE_END;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.capability.Evaluation;
import dev.plyboard.api.cursor.Cursor;
import dev.plyboard.api.cursor.MoveList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One thread's principal variation search to a fixed depth. Alpha-beta needs two camps, so the searching seat plays
 * against all the others together. Scores are for the camp of the seat to move.
 */
final class Negamax<B extends Board> {
    private static final int HISTORY_SLOTS = 1 << 12;

    private final Cursor<B, ?> cursor;
    private final Game<B, ?> game;
    private final Evaluation<B> evaluation;
    private final int searcher;
    private final TranspositionTable table;
    private final PositionKeys keys;
    private final Effort effort;
    private final MoveList[] lists = new MoveList[DEEPEST + 1];
    private final long[] cutoffs = new long[HISTORY_SLOTS];
    private final int[][] lines = new int[DEEPEST + 2][DEEPEST + 2];
    private final int[] lineLengths = new int[DEEPEST + 2];
    private long guesses;

    Negamax(
            Question<B, ?> question,
            Evaluation<B> evaluation,
            TranspositionTable table,
            PositionKeys keys,
            Effort effort) {
        cursor = question.cursor();
        game = question.node().game();
        searcher = cursor.seatToMove();
        this.evaluation = evaluation;
        this.table = table;
        this.keys = keys;
        this.effort = effort;
        Arrays.setAll(lists, ply -> new MoveList());
    }

    /** How many scores so far came from the evaluation and not from the end of a game. */
    long guesses() {
        return guesses;
    }

    /** A first move, and the best play found after it by the last {@link #scoreOf}. */
    List<Integer> line(int first) {
        List<Integer> line = new ArrayList<>(List.of(first));
        Arrays.stream(lines[1], 0, lineLengths[1]).forEach(line::add);
        return line;
    }

    /** The score of a move, exact if it lies between alpha and beta. */
    int scoreOf(int move, int depth, int ply, int alpha, int beta) {
        int seat = cursor.seatToMove();
        effort.count();
        lineLengths[ply + 1] = 0;
        cursor.play(move);
        int result = cursor.result();
        int score;
        if (result != Cursor.ONGOING) {
            score = result < 0 ? 0 : areAllied(result, seat) ? WIN - ply : ply - WIN;
        } else if (areAllied(cursor.seatToMove(), seat)) {
            score = search(depth - 1, ply + 1, alpha, beta);
        } else {
            score = -search(depth - 1, ply + 1, -beta, -alpha);
        }
        cursor.undo();
        return score;
    }

    private int search(int depth, int ply, int alpha, int beta) {
        // 1. At the horizon, guess.
        if (depth <= 0 || ply >= DEEPEST || effort.isSpent()) {
            guesses++;
            return Math.max(1 - CERTAIN, Math.min(CERTAIN - 1, lead()));
        }

        // 2. Use what is known, except on the main line, which is wanted in full.
        long key = keys.of(cursor);
        long entry = table.find(key);
        if (beta - alpha == 1 && table.isFresh(entry) && TranspositionTable.depth(entry) >= depth) {
            int known = seenAfter(-ply, TranspositionTable.score(entry));
            if ((TranspositionTable.bound(entry) & (known >= beta ? AT_LEAST : AT_MOST)) != 0) {
                guesses += TranspositionTable.depth(entry) == TO_THE_END ? 0 : 1;
                return known;
            }
        }

        // 3. Try the moves, likeliest first. After the first, ask only whether a move is better.
        MoveList moves = lists[ply];
        cursor.moves(moves);
        int left = moves.size() == 1 ? depth + 1 : depth;
        long guessesBefore = guesses;
        int best = -INFINITE;
        int bestMove = 0;
        for (int i = 0; i < moves.size() && best < beta && !effort.isSpent(); i++) {
            int move = likeliest(moves, i, entry);
            int floor = Math.max(alpha, best);
            int score = scoreOf(move, left, ply, floor, i == 0 ? beta : floor + 1);
            if (i > 0 && floor < score && score < beta) {
                score = scoreOf(move, left, ply, floor, beta);
            }
            if (score > best) {
                best = score;
                bestMove = move;
                lines[ply][0] = move;
                System.arraycopy(lines[ply + 1], 0, lines[ply], 1, lineLengths[ply + 1]);
                lineLengths[ply] = lineLengths[ply + 1] + 1;
            }
        }

        // 4. Remember.
        if (!effort.isSpent()) {
            int bound = best >= beta ? AT_LEAST : best <= alpha ? AT_MOST : EXACT;
            table.store(key, bestMove, seenAfter(ply, best), guesses == guessesBefore ? TO_THE_END : depth, bound);
            cutoffs[historySlot(bestMove)] += best >= beta ? (long) depth * depth : 0;
        }
        return best;
    }

    private boolean areAllied(int seat, int other) {
        return (seat == searcher) == (other == searcher);
    }

    private int lead() {
        if (evaluation instanceof Evaluation.BySide<B> bySide && game.sides().size() != 2) {
            B board = cursor.board();
            int lead = bySide.evaluate(board, game.rules().sideOf(board, searcher));
            return cursor.seatToMove() == searcher ? lead : -lead;
        }
        return evaluation.evaluateAt(cursor);
    }

    /** Brings to a place in the list the remembered move, else the one that has refuted most elsewhere. */
    private int likeliest(MoveList moves, int place, long entry) {
        int best = place;
        for (int i = place; i < moves.size(); i++) {
            if (entry != NONE && moves.get(i) == TranspositionTable.move(entry)) {
                best = i;
                break;
            } else if (cutoffs[historySlot(moves.get(i))] > cutoffs[historySlot(moves.get(best))]) {
                best = i;
            }
        }
        int move = moves.get(best);
        moves.set(best, moves.get(place));
        moves.set(place, move);
        return move;
    }

    private static int historySlot(int move) {
        return ((move * 0x9E3779B9) >>> 16) & (HISTORY_SLOTS - 1);
    }
}
