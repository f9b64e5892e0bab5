package dev.plyboard.engine.workshop;

import java.util.Locale;

/** How a submission, or one call of it, came out. */
public enum Status {
    PASSED,
    WRONG,
    THREW,
    NOT_COMPILED,
    /** Its classes use what rules code has no need of, so none of them was loaded. */
    REFUSED,
    TIME_LIMIT,
    MEMORY_LIMIT,
    OUTPUT_LIMIT,
    EXITED,
    /** It could not be graded at all, as when the folder is missing. */
    UNREADABLE;

    /** The name in reports, such as "time-limit". */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
