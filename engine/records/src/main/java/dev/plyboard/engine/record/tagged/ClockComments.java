package dev.plyboard.engine.record.tagged;

import dev.plyboard.engine.clock.Clock;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Clocks in the format's terms, for other programs. It knows only whole seconds, and no byo-yomi. */
final class ClockComments {
    private static final Pattern BEFORE_COMMAND = Pattern.compile("^\\[%clk [\\d:]++] (?=\\[%ply)");

    private ClockComments() {}

    /** The value of the {@code TimeControl} tag, if it can say this one. */
    static Optional<String> control(Clock clock) {
        return clock.periods() > 0 || clock.main() % 1000 != 0 || clock.increment() % 1000 != 0
                ? Optional.empty()
                : Optional.of(clock.main() / 1000 + (clock.increment() > 0 ? "+" + clock.increment() / 1000 : ""));
    }

    /** The comment of a command, with the time left put first. There it is not read back as the players' comment. */
    static String withTimeLeft(String command, Clock clock) {
        Duration left = Duration.ofMillis(clock.untilFlag());
        return String.format(
                        Locale.ROOT,
                        "{[%%clk %d:%02d:%02d] ",
                        left.toHours(),
                        left.toMinutesPart(),
                        left.toSecondsPart())
                + command.substring(1);
    }

    static String withoutTimeLeft(String comment) {
        return BEFORE_COMMAND.matcher(comment).replaceFirst("");
    }
}
