package dev.plyboard.engine.solver;

import dev.plyboard.engine.tree.Watchdog;
import java.util.function.LongConsumer;

/** The time and room of one stage of a solution. */
final class Allowance {
    private static final int STEPS_BETWEEN_LOOKS = 64;

    private final long deadline;
    private final long mostPositions;
    private final LongConsumer progress;
    private long positions;
    private int steps;

    /** Ends a stage from any depth. */
    static final class SpentException extends RuntimeException {
        private static final long serialVersionUID = 1;

        final Solution.Shortage shortage;

        SpentException(Solution.Shortage shortage) {
            this.shortage = shortage;
        }
    }

    /** The deadline is a {@link System#nanoTime}, and the progress hears how many positions are held. */
    Allowance(long deadline, long mostPositions, LongConsumer progress) {
        this.deadline = deadline;
        this.mostPositions = mostPositions;
        this.progress = progress;
    }

    /** Notes a step of work, after which so many positions are held. */
    void spend(long held) {
        Watchdog.beat();
        positions = held;
        if (held > mostPositions) {
            throw new SpentException(Solution.Shortage.MEMORY);
        } else if (++steps % STEPS_BETWEEN_LOOKS == 0) {
            progress.accept(held);
            if (System.nanoTime() - deadline > 0) {
                throw new SpentException(Solution.Shortage.TIME);
            }
        }
    }

    long positions() {
        return positions;
    }
}
