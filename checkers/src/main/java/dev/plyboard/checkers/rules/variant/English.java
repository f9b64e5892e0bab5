package dev.plyboard.checkers.rules.variant;

import dev.plyboard.api.Side;
import dev.plyboard.api.Variant;
import dev.plyboard.checkers.rules.MoveLimit;
import dev.plyboard.checkers.rules.MoveLimit.KingMovesOnly;
import dev.plyboard.checkers.rules.Priority;
import dev.plyboard.checkers.rules.RuleBook;
import dev.plyboard.checkers.rules.Squares;
import java.util.List;

/** English draughts, or American checkers, by the WCDF rules. Every other variant says how it differs from this one. */
public class English implements RuleBook {
    @Override
    public Variant variant() {
        return new Variant("english", "8x8; men capture forward, kings move one square, any capture may be chosen");
    }

    @Override
    public Squares squares() {
        return Squares.EIGHT_BY_EIGHT;
    }

    @Override
    public Side firstToMove() {
        return Side.BLACK;
    }

    @Override
    public boolean captureIsCompulsory() {
        return true;
    }

    @Override
    public boolean jumpsGoOn() {
        return true;
    }

    @Override
    public boolean menCaptureBackwards() {
        return false;
    }

    @Override
    public boolean menCaptureKings() {
        return true;
    }

    @Override
    public boolean kingsFly() {
        return false;
    }

    /** A man on the far row has no jump left, so crowning ends the move. */
    @Override
    public boolean crownsInMidCapture() {
        return false;
    }

    @Override
    public boolean farRowWins() {
        return false;
    }

    @Override
    public List<Priority> priorities() {
        return List.of();
    }

    @Override
    public boolean everyRouteIsAMove() {
        return true;
    }

    @Override
    public int repetitionsToDraw() {
        return 3;
    }

    @Override
    public List<MoveLimit> moveLimits() {
        return List.of(new KingMovesOnly(40));
    }

    @Override
    public boolean isAlgebraic() {
        return false;
    }

    @Override
    public String captureSign() {
        return "x";
    }
}
