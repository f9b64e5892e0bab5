package dev.plyboard.go.rules.variant;

import dev.plyboard.api.Variant;
import dev.plyboard.go.rules.Ruleset;

/** The default, so nothing differs: see {@link Ruleset}. */
public record Chinese() implements Ruleset {
    @Override
    public Variant variant() {
        return new Variant("chinese", "Area counting, positional superko, komi 7.5");
    }
}
