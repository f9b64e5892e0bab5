package dev.plyboard.gomoku.player;

import static dev.plyboard.engine.search.TranspositionTable.AT_MOST;
import static dev.plyboard.engine.search.TranspositionTable.TO_THE_END;

import dev.plyboard.engine.search.Effort;
import dev.plyboard.engine.search.TranspositionTable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a win in which every move is a threat. The attacker has few moves and the defender fewer, so it sees much
 * further than a full search. The defender tries every move that does not lose at once, so what it finds is proved.
 */
final class ThreatSearch {
    /** The most threats in one win. */
    static final int DEEPEST = 40;

    private static final int GLANCE_DEPTH = 12;

    /** What the attacker may play. */
    enum Means {
        /** Fours that lead on to more, each in line with the last: cheap enough for every leaf of a full search. */
        LINKED_FOURS(Threat.FOUR_AND_MORE),
        FOURS(Threat.FOUR),
        THREES_AND_FOURS(Threat.OPEN_THREE),
        /** Also quiet moves that threaten a win by fours. Every reply to those must be tried, which is dear. */
        ANY_THREAT(Threat.QUIET);

        private final int weakest;

        Means(int weakest) {
            this.weakest = weakest;
        }
    }

    /**
     * A move on the way to five, against the longest defence.
     *
     * @param plies how many moves are left, with this one and the five
     * @param rest what follows, until the rest is plain
     */
    record Win(int cell, int plies, @Nullable Win rest) {
        List<Integer> cells() {
            List<Integer> cells = new ArrayList<>();
            for (Win step = this; step != null && step.cell != Cells.NONE; step = step.rest) {
                cells.add(step.cell);
            }
            return cells;
        }
    }

    private static final Win NO_BLOCK = new Win(Cells.NONE, 2, null);
    private static final Win NO_DEFENCE = new Win(Cells.NONE, 4, null);

    private final PatternBoard board;
    private final ThreatMap threats;
    private final TranspositionTable failures;
    private final Effort effort;
    private final Candidates[] stack;
    private Means means = Means.FOURS;

    /** How often a line was left for want of depth. */
    private long horizons;

    ThreatSearch(PatternBoard board, TranspositionTable failures, Effort effort) {
        this.board = board;
        threats = board.threats();
        this.failures = failures;
        this.effort = effort;
        stack = Candidates.stack(board, 2 * DEEPEST + 1);
    }

    /** A quick look for a win by fours. */
    @Nullable
    Win glance() {
        means = Means.LINKED_FOURS;
        return attack(GLANCE_DEPTH, Cells.NONE);
    }

    /** A short win for the side to move with up to so many threats before the open four, if effort allows. */
    @Nullable
    Win find(Means allowed, int deepest) {
        means = allowed;
        for (int depth = 0; depth <= deepest; depth = deeper(depth)) {
            long before = horizons;
            Win win = attack(depth, Cells.NONE);
            if (win != null || horizons == before || effort.isSpent()) {
                return win;
            }
        }
        return null;
    }

    /** Fours branch so little that small steps would mostly repeat the same work. */
    private int deeper(int depth) {
        return means == Means.FOURS && depth >= 5 ? 2 * depth : depth + 1;
    }

    private @Nullable Win attack(int depth, int last) {
        // 1. Make five, or an open four unless there is a four to block.
        int side = board.side();
        boolean mustBlock = threats.has(side ^ 1, Threat.FIVE);
        if (threats.has(side, Threat.FIVE)) {
            return new Win(threats.first(side, Threat.FIVE), 1, null);
        } else if (!mustBlock && board.hasWinningPoint(side)) {
            return new Win(threats.first(side, Threat.WINNING), 3, null);
        }

        // 2. Give up with no threat left, at the horizon, or where this has failed before.
        int weakest = board.mayTrap() ? Math.min(Threat.FOUR, means.weakest) : means.weakest;
        if (!mustBlock && !threats.has(side, weakest)) {
            return null;
        }
        long key = board.hash() + means.ordinal();
        int failedAt = depth == 0 ? 0 : TranspositionTable.depth(failures.find(key));
        if (failedAt >= depth) {
            horizons += failedAt == TO_THE_END ? 0 : 1;
            return null;
        }

        // 3. Try each threat.
        long before = horizons;
        Candidates moves = (mustBlock ? stack[2 * depth].blocks() : stack[2 * depth].attacks(weakest)).rank(Cells.NONE);
        boolean linked = means == Means.LINKED_FOURS && last != Cells.NONE && !mustBlock;
        for (int cell = moves.next(); cell != Cells.NONE && !effort.isSpent(); cell = moves.next()) {
            if (!linked || Cells.areInLine(cell, last)) {
                play(cell);
                Win rest = defend(depth, cell);
                board.undo(cell);
                if (rest != null) {
                    return new Win(cell, rest.plies + 1, rest);
                }
            }
        }
        if (!effort.isSpent()) {
            failures.store(key, Cells.NONE, 0, horizons == before ? TO_THE_END : depth, AT_MOST);
        }
        return null;
    }

    /** The defence that holds out longest, or null if one holds. */
    private @Nullable Win defend(int depth, int last) {
        if (threats.has(board.side(), Threat.FIVE) || board.isDrawn()) {
            return null;
        }
        Candidates moves = replies(depth);
        if (moves == null) {
            return null;
        }
        Win longest = threats.has(board.side() ^ 1, Threat.FIVE) ? NO_BLOCK : NO_DEFENCE;
        for (int cell = moves.next(); cell != Cells.NONE; cell = moves.next()) {
            play(cell);
            Win rest = attack(depth - 1, last);
            board.undo(cell);
            if (rest == null) {
                return null;
            } else if (rest.plies + 1 >= longest.plies) {
                longest = new Win(cell, rest.plies + 1, rest);
            }
        }
        return longest;
    }

    /** Every reply that does not lose at once, or null if the last move was no threat of an allowed kind. */
    private @Nullable Candidates replies(int depth) {
        int attacker = board.side() ^ 1;
        Candidates moves = stack[2 * depth - 1];
        if (threats.has(attacker, Threat.FIVE)) {
            return moves.blocks().rank(Cells.NONE);
        } else if (means.weakest <= Threat.OPEN_THREE && board.hasWinningPoint(attacker)) {
            return moves.defences().andFours().rank(Cells.NONE);
        } else if (means != Means.ANY_THREAT) {
            return null;
        }
        board.pass();
        means = Means.FOURS;
        Win threat = attack(depth - 1, Cells.NONE);
        means = Means.ANY_THREAT;
        board.pass();
        // A deeper search might find a threat here.
        horizons++;
        return threat == null ? null : moves.all().rank(threat.cell);
    }

    private void play(int cell) {
        effort.count();
        board.play(cell);
    }
}
