package dev.plyboard.go.rules;

import java.util.Locale;
import java.util.OptionalInt;

/** Which repetitions are barred. Every rule bars taking back a ko at once. */
public enum KoRule {
    /** No other repetition is barred. */
    SIMPLE,
    /** A stone may not bring back an earlier arrangement of the stones. */
    POSITIONAL,
    /** A stone may not bring back an earlier arrangement of the stones with the same side to move. */
    SITUATIONAL;

    /** The earlier move whose position this rule bars a stone from repeating, if any. */
    OptionalInt moveRepeatedBy(Situation next, Past past) {
        return switch (this) {
            case SIMPLE -> OptionalInt.empty();
            case POSITIONAL ->
                past.latestMoveTo(next, new Situation(next.grid(), next.toMove().opponent()));
            case SITUATIONAL -> past.latestMoveTo(next);
        };
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
