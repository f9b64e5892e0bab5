package dev.plyboard.checkers.player;

import dev.plyboard.checkers.cursor.BitLayout;
import dev.plyboard.checkers.cursor.Goal;
import dev.plyboard.checkers.cursor.MoveGenerator;
import dev.plyboard.checkers.cursor.MoveStack;
import dev.plyboard.checkers.cursor.PositionStack;
import dev.plyboard.checkers.player.endgame.EndgameTables;
import dev.plyboard.checkers.player.evaluation.Evaluator;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersRules;
import dev.plyboard.engine.search.SearchScores;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** The line of play that one thread is looking at, and what can be said of its last position at a glance. */
public final class Variation {
    /** The verdict on a game that goes on. */
    public static final int UNFINISHED = Integer.MIN_VALUE;

    /** With fewer turns than this before a move limit draws, a lead is worth less and less. */
    static final int HURRY = 32;

    private static final int GUESSES = 1 << 14;

    /** Recent positions' hashes, each with the evaluator's lead in place of its low 16 bits. */
    private final long[] guesses = new long[GUESSES];

    private final PositionStack line;
    private final MoveGenerator generator;
    private final MoveStack stack;
    private final Evaluator evaluator;
    private final boolean captureIsCompulsory;
    private final boolean noMoveWins;
    private final @Nullable EndgameTables tables;

    public Variation(CheckersBoard board, CheckersRules rules, Evaluator evaluator) {
        this(board, rules, evaluator, Optional.empty());
    }

    Variation(CheckersBoard board, CheckersRules rules, Evaluator evaluator, Optional<EndgameTables> tables) {
        this.tables = tables.orElse(null);
        BitLayout layout = new BitLayout(rules.squares());
        line = new PositionStack(board, rules, layout);
        generator = new MoveGenerator(rules, layout);
        stack = generator.stack();
        this.evaluator = evaluator;
        captureIsCompulsory = rules.captureIsCompulsory();
        noMoveWins = Goal.of(rules) == Goal.HAVE_NO_MOVE;
    }

    public PositionStack line() {
        return line;
    }

    public int countMoves() {
        return generator.countMoves(line.own(), line.foe(), line.kings(), line.side());
    }

    /** Makes the move that has this place among the legal ones. */
    public void play(int place) {
        int first = stack.size();
        pushMoves();
        advance(first + place);
        stack.truncate(first);
    }

    public void undo() {
        line.retreat();
    }

    /** What a question gives after the move at this place. */
    int after(int place, IntSupplier question) {
        play(place);
        int answer = question.getAsInt();
        undo();
        return answer;
    }

    boolean isInTables() {
        return tables != null && tables.cover(line.own(), line.foe(), line.kings(), line.side());
    }

    /** The score of a position that is in the tables, whatever its past. */
    int tableScore() {
        return Objects.requireNonNull(tables).score(line.own(), line.foe(), line.kings(), line.side());
    }

    /** The score if the game is over, or the tables know it. A position that has stood before counts as drawn: it can be brought about again. */
    public int verdict(int ply) {
        int side = line.side();
        if (generator.hasArrived(line.foe(), line.kings(), side ^ 1)) {
            return ply - SearchScores.WIN;
        } else if (!generator.hasMove(line.own(), line.foe(), line.kings(), side)) {
            return noMoveWins ? SearchScores.WIN - ply : ply - SearchScores.WIN;
        }
        if (isInTables() && line.hasNoPast()) {
            return SearchScores.seenAfter(-ply, tableScore());
        }
        return line.turnsLeft() <= 0 || line.occurrences() > 1 ? 0 : UNFINISHED;
    }

    public boolean mustCapture() {
        return captureIsCompulsory && generator.canCapture(line.own(), line.foe(), line.kings(), line.side());
    }

    /** Whether the opponent could capture, if it were their turn. */
    boolean isThreatened() {
        return generator.canCapture(/* own= */ line.foe(), /* foe= */ line.own(), line.kings(), line.side() ^ 1);
    }

    /** Whether a move on the stack lets the opponent capture. */
    boolean offersCapture(int move) {
        return generator.canCapture(stack.opponents(move), stack.movers(move), stack.kings(move), line.side() ^ 1);
    }

    /** The evaluator's score, which fades as a move limit nears so that the side ahead gets on with it. */
    int guess() {
        long key = line.hash();
        int slot = (int) key & (GUESSES - 1);
        if ((guesses[slot] ^ key) >>> Short.SIZE != 0) {
            int lead = evaluator.lead(line.own(), line.foe(), line.kings(), line.side());
            guesses[slot] = (key & ~0xFFFFL) | (lead & 0xFFFF);
        }
        return (short) guesses[slot] * Math.min(line.turnsLeft(), HURRY) / HURRY;
    }

    MoveStack stack() {
        return stack;
    }

    /** Pushes the legal moves, and says how many of them, from the first on, are captures. */
    int pushMoves() {
        return generator.pushMoves(line.own(), line.foe(), line.kings(), line.side());
    }

    int pushCaptures() {
        return generator.pushCaptures(line.own(), line.foe(), line.kings(), line.side());
    }

    boolean captureIsCompulsory() {
        return captureIsCompulsory;
    }

    /** Makes a move that is on the stack. */
    void advance(int move) {
        line.advance(stack.movers(move), stack.opponents(move), stack.kings(move));
    }
}
