package dev.plyboard.go.rules;

import dev.plyboard.api.Internal;
import dev.plyboard.api.grid.Size;

/** What the players settle before a game: a set of rules, and whatever they change in it. */
public record Terms(Ruleset ruleset, Size size, KoRule ko, boolean allowsSuicide, double komi, Handicap handicap) {
    @Internal
    public Terms {}

    /** The points that White gets for Black's handicap stones. */
    public int compensation() {
        return handicap.isTaken() ? ruleset.compensation(handicap.stones()) : 0;
    }
}
