package dev.plyboard.checkers.rules.variant;

import dev.plyboard.api.Side;
import dev.plyboard.api.Variant;
import dev.plyboard.checkers.rules.MoveLimit;
import dev.plyboard.checkers.rules.MoveLimit.KingMovesOnly;
import dev.plyboard.checkers.rules.MoveLimit.LoneKing;
import dev.plyboard.checkers.rules.MoveLimit.LongDiagonal;
import dev.plyboard.checkers.rules.MoveLimit.SameForces;
import dev.plyboard.checkers.rules.Priority;
import java.util.List;

/** Brazilian draughts: the international game on the small board. */
public final class Brazilian extends English {
    @Override
    public Variant variant() {
        return new Variant("brazilian", "8x8; men capture backward too, kings fly, the most pieces must be taken");
    }

    @Override
    public Side firstToMove() {
        return Side.WHITE;
    }

    /** So a man may pass through the far row in a capture. It is crowned only if it stops there. */
    @Override
    public boolean menCaptureBackwards() {
        return true;
    }

    @Override
    public boolean kingsFly() {
        return true;
    }

    @Override
    public List<Priority> priorities() {
        return List.of(Priority.MOST_PIECES);
    }

    @Override
    public boolean everyRouteIsAMove() {
        return false;
    }

    /** The twenty moves are those of the Brazilian confederation, and the endings those of FMJD Section 64. */
    @Override
    public List<MoveLimit> moveLimits() {
        return List.of(
                new KingMovesOnly(20),
                LoneKing.againstThreeKingsOrMore(15),
                new LongDiagonal(5),
                LoneKing.againstOneOrTwoWithAKing(5),
                new SameForces(30, 4, 5),
                new SameForces(60, 6, 7));
    }

    @Override
    public boolean isAlgebraic() {
        return true;
    }
}
