package dev.plyboard.go.rules.variant;

import dev.plyboard.api.Variant;
import dev.plyboard.go.rules.KoRule;
import dev.plyboard.go.rules.Ruleset;

/** The rules of the American Go Association, counted by area. */
public record Aga() implements Ruleset {
    @Override
    public Variant variant() {
        return new Variant("aga", "American rules: area counting, situational superko, komi 7.5");
    }

    @Override
    public KoRule ko() {
        return KoRule.SITUATIONAL;
    }

    /** The first handicap stone stands for Black's first move. */
    @Override
    public int compensation(int handicapStones) {
        return handicapStones - 1;
    }
}
