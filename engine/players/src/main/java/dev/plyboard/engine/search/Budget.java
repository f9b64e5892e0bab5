package dev.plyboard.engine.search;

import dev.plyboard.engine.clock.Clock;
import java.util.Optional;
import java.util.OptionalLong;

/** The most that one move may cost. With neither limit, a move takes its share of the clock, or else a second. */
public record Budget(OptionalLong millis, OptionalLong nodes) {
    public static final Budget USUAL = new Budget(OptionalLong.empty(), OptionalLong.empty());
    public static final long USUAL_MILLIS = 1000;

    /** Kept back on every clock, for a pause of the garbage collector and for the move to reach the referee. */
    private static final long RESERVE_MILLIS = 60;

    private static final int FEWEST_MOVES_LEFT = 24;
    private static final long GLANCE_MILLIS = 50;
    private static final long GLANCE_NODES = 200;
    private static final long MOST_TREE_BYTES = 256L << 20;

    public static Budget ofMillis(long millis) {
        return new Budget(OptionalLong.of(millis), OptionalLong.empty());
    }

    public static Budget ofNodes(long nodes) {
        return new Budget(OptionalLong.empty(), OptionalLong.of(nodes));
    }

    /** This budget cut down to a quick look. */
    public Budget glance() {
        OptionalLong time = (nodes.isEmpty() || millis.isPresent())
                ? OptionalLong.of(Math.min(millis.orElse(GLANCE_MILLIS), GLANCE_MILLIS))
                : millis;
        return new Budget(time, OptionalLong.of(Math.min(nodes.orElse(GLANCE_NODES), GLANCE_NODES)));
    }

    /**
     * Starts to spend this budget, on the calling thread.
     *
     * @param choices how many legal moves there are; where pieces are placed, this tells how long the game may last
     */
    public Limit start(Optional<Clock> clock, int choices) {
        return since(System.nanoTime(), clock, choices);
    }

    /** The same, for a move that was asked for at an earlier {@link System#nanoTime}. */
    public Limit since(long started, Optional<Clock> clock, int choices) {
        return new Limit(started, millisFor(clock, choices), nodes.orElse(Long.MAX_VALUE));
    }

    /** How much memory a search's tree may fill: a tenth of the heap. A full tree stops growing, and goes on learning. */
    public static long treeBytes() {
        return Math.min(MOST_TREE_BYTES, Runtime.getRuntime().maxMemory() / 10);
    }

    /** The time to allow another program for this move, unless it is to go by nodes or to share out its clock itself. */
    public OptionalLong outsideMoveMillis(Optional<Clock> clock) {
        if (millis.isPresent() || (clock.isEmpty() && nodes.isEmpty())) {
            long most = clock.map(time -> time.untilFlag() / 2).orElse(Long.MAX_VALUE);
            return OptionalLong.of(Math.max(1, Math.min(millis.orElse(USUAL_MILLIS), most)));
        }
        // The protocols that ask this have no byo-yomi.
        return clock.stream()
                .filter(time -> time.periods() > 0)
                .mapToLong(time -> Math.max(1, time.main() / 30 + time.period() * 9 / 10))
                .findFirst();
    }

    /** Whether a clock is so low that the move must be made without thought. */
    public static boolean leavesNoTime(Clock clock) {
        return withinPeriod(clock) <= RESERVE_MILLIS;
    }

    long millisFor(Optional<Clock> clock, int choices) {
        if (clock.isEmpty()) {
            return millis.orElse(nodes.isPresent() ? Long.MAX_VALUE : USUAL_MILLIS);
        }
        return Math.min(millis.orElse(Long.MAX_VALUE), share(clock.get(), choices));
    }

    private static long share(Clock clock, int choices) {
        long spare = Math.max(0, withinPeriod(clock) - RESERVE_MILLIS);
        long ofMain = Math.max(0, clock.main() - RESERVE_MILLIS) / (FEWEST_MOVES_LEFT + choices / 3);
        if (clock.periods() > 0) {
            return Math.min(ofMain + clock.period(), spare) * 9 / 10;
        }
        // An increment comes only after the move, so it cannot be spent from a clock that lacks it.
        return Math.min(ofMain + clock.increment() * 9 / 10, spare / 2);
    }

    /** How long a move may take without losing the game or a period of byo-yomi. */
    private static long withinPeriod(Clock clock) {
        return clock.main() + (clock.periods() > 0 ? clock.period() : 0);
    }
}
