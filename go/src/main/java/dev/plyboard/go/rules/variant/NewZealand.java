package dev.plyboard.go.rules.variant;

import dev.plyboard.api.Variant;
import dev.plyboard.go.rules.KoRule;
import dev.plyboard.go.rules.Ruleset;

/** Allows suicide, and its whole-number komi allows a draw. */
public record NewZealand() implements Ruleset {
    @Override
    public Variant variant() {
        return new Variant("new-zealand", "Area counting, situational superko, suicide allowed, komi 7");
    }

    @Override
    public KoRule ko() {
        return KoRule.SITUATIONAL;
    }

    @Override
    public boolean allowsSuicide() {
        return true;
    }

    @Override
    public double komi() {
        return 7;
    }

    @Override
    public int compensation(int handicapStones) {
        return 0;
    }
}
