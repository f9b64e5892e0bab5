package dev.plyboard.checkers.rules.variant;

import dev.plyboard.api.Variant;

/** The beginner's game. It has no kings, so it cannot be drawn. */
public final class Race extends English {
    @Override
    public Variant variant() {
        return new Variant("race", "For beginners: single jumps, never compulsory; the first man on the far row wins");
    }

    @Override
    public boolean captureIsCompulsory() {
        return false;
    }

    @Override
    public boolean jumpsGoOn() {
        return false;
    }

    @Override
    public boolean farRowWins() {
        return true;
    }
}
