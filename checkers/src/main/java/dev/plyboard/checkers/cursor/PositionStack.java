package dev.plyboard.checkers.cursor;

import dev.plyboard.api.History;
import dev.plyboard.api.Side;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersRules;
import dev.plyboard.checkers.rules.DrawCounts;
import dev.plyboard.checkers.rules.Position;
import java.util.Arrays;
import java.util.List;

/** The positions that have led to the present one, with what the draw rules must know of each. */
public final class PositionStack {
    private static final int OWN = 0;
    private static final int FOE = 1;
    private static final int KINGS = 2;
    private static final int COUNTS = 3;
    private static final int KING_STEPS = 4;
    private static final int WORDS = 5;

    private final BitLayout layout;
    private final LimitCounts limits;
    private final int repetitionsToDraw;
    private long[] words;
    private int top = -WORDS;
    private int side;

    /** A line that ends in this board, and begins with the earlier positions that could come again. */
    public PositionStack(CheckersBoard board, CheckersRules rules, BitLayout layout) {
        this.layout = layout;
        limits = new LimitCounts(rules, layout);
        repetitionsToDraw = rules.repetitionsToDraw();
        List<Position> earlier = board.drawCounts().positions().toList();
        words = new long[WORDS * (earlier.size() + 128)];
        long counts = limits.pack(board.drawCounts());
        for (int steps = 0; steps < earlier.size(); steps++) {
            Position position = earlier.get(steps);
            long own = layout.bits(position.piecesOf(position.toMove()));
            long foe = layout.bits(position.piecesOf(position.toMove().opponent()));
            push(own, foe, layout.kings(position), counts, steps);
        }
        side = board.toMove().index();
    }

    public long own() {
        return words[top + OWN];
    }

    public long foe() {
        return words[top + FOE];
    }

    public long kings() {
        return words[top + KINGS];
    }

    public int side() {
        return side;
    }

    /** Makes a move, given as the position that it leads to. */
    public void advance(long movers, long opponents, long kingsAfter) {
        long counts = limits.after(words[top + COUNTS], own(), foe(), kings(), movers, opponents, kingsAfter);
        boolean reversible = LimitCounts.isReversible(own(), foe(), kings(), movers, opponents);
        push(opponents, movers, kingsAfter, counts, reversible ? words[top + KING_STEPS] + 1 : 0);
        side ^= 1;
    }

    public void retreat() {
        top -= WORDS;
        side ^= 1;
    }

    public boolean isDrawn() {
        return turnsLeft() <= 0 || occurrences() >= repetitionsToDraw;
    }

    /** The turns until a move limit draws the game, if nothing stops its count. */
    public int turnsLeft() {
        return limits.turnsLeft(words[top + COUNTS]);
    }

    /** Whether no earlier position can come again: the last move, if there was one, was no king's step. */
    public boolean hasNoPast() {
        return words[top + KING_STEPS] == 0;
    }

    /** How often the present position has stood, this time included. */
    public int occurrences() {
        int occurrences = 1;
        for (int at = top - 4 * WORDS, oldest = oldest(); at >= oldest; at -= 2 * WORDS) {
            if (words[at + OWN] == own() && words[at + FOE] == foe()) {
                occurrences++;
            }
        }
        return occurrences;
    }

    /** A hash of the present position. Three sets mixed in turn cost less than keeping Zobrist keys up to date. */
    public long hash() {
        return mix(mix(mix(own()) + foe()) + 2 * kings() + side);
    }

    Position position() {
        return positionAt(top);
    }

    DrawCounts drawCounts() {
        History<Position> positions = History.empty();
        for (int at = oldest(); at <= top; at += WORDS) {
            positions = positions.plus(positionAt(at));
        }
        return new DrawCounts(positions, limits.unpack(words[top + COUNTS]));
    }

    /** Where the run of king's steps began. No man has moved since, so within it the kings need no comparing. */
    private int oldest() {
        return top - WORDS * (int) words[top + KING_STEPS];
    }

    private Position positionAt(int at) {
        Side toMove = Side.of((side + (top - at) / WORDS) % 2);
        return layout.position(words[at + OWN], words[at + FOE], words[at + KINGS], toMove);
    }

    private void push(long own, long foe, long kings, long counts, long kingSteps) {
        top += WORDS;
        if (top == words.length) {
            words = Arrays.copyOf(words, 2 * top);
        }
        words[top + OWN] = own;
        words[top + FOE] = foe;
        words[top + KINGS] = kings;
        words[top + COUNTS] = counts;
        words[top + KING_STEPS] = kingSteps;
    }

    private static long mix(long bits) {
        long product = (bits ^ (bits >>> 31)) * 0x9E3779B97F4A7C15L;
        return product ^ (product >>> 32);
    }
}
