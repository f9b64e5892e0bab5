package dev.plyboard.go.rules.variant;

import dev.plyboard.api.Variant;
import dev.plyboard.go.rules.Ruleset;

/** The rules that programs play by: nothing is left to agreement, so dead stones must be captured before passing. */
public record TrompTaylor() implements Ruleset {
    @Override
    public Variant variant() {
        return new Variant(
                "tromp-taylor", "Area counting with no dead stones, positional superko, suicide allowed, komi 7.5");
    }

    @Override
    public boolean allowsSuicide() {
        return true;
    }

    @Override
    public int compensation(int handicapStones) {
        return 0;
    }

    @Override
    public boolean liftsDeadStones() {
        return false;
    }
}
