package dev.plyboard.cli.options;

import dev.plyboard.api.BadInputException;
import org.jspecify.annotations.Nullable;

/** Checks the number that an option was given. */
public final class OptionRange {
    private OptionRange() {}

    public static int within(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw new BadInputException(option + " must be from " + least + " to " + most + ", not " + value);
        }
        return value;
    }

    public static void atLeast(String option, @Nullable Number value, int least) {
        if (value != null && value.longValue() < least) {
            throw new BadInputException(option + " must be at least " + least + ", not " + value);
        }
    }
}
