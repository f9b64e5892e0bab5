package dev.plyboard.checkers.rules;

import dev.plyboard.api.Side;
import dev.plyboard.api.Variant;
import java.util.List;

/**
 * The questions on which the variants differ. Everything else is the same in all of them. A variant extends {@code
 * English}, and answers just those that it must. A later release may add questions.
 */
public interface RuleBook {
    Variant variant();

    Squares squares();

    Side firstToMove();

    /** Whether a side that can capture must do so. */
    boolean captureIsCompulsory();

    /** Whether a piece that has jumped goes on for as long as it can, or stops after one jump. */
    boolean jumpsGoOn();

    boolean menCaptureBackwards();

    boolean menCaptureKings();

    /** Whether a king moves and captures along a whole diagonal, or just one square like a man. */
    boolean kingsFly();

    /** Whether a man that touches the far row while capturing jumps on as a king. */
    boolean crownsInMidCapture();

    /** Whether a man on the far row wins the game, and is not crowned. */
    boolean farRowWins();

    /** What decides between captures, weightiest first. The player chooses freely among those that are left. */
    List<Priority> priorities();

    /** Whether two routes that take the same pieces between the same squares count as two moves. */
    boolean everyRouteIsAMove();

    /** How often a position must occur for a draw. */
    int repetitionsToDraw();

    /** The counts of moves that end in a draw. */
    List<MoveLimit> moveLimits();

    /** Whether squares are written as in chess, and not by number. */
    boolean isAlgebraic();

    /** What is written between the squares of a capture. */
    String captureSign();
}
