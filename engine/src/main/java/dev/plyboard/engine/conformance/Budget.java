package dev.plyboard.engine.conformance;

import dev.plyboard.api.Internal;
import java.time.Duration;

/**
 * How hard the kit looks. The same budget always plays the same games, on any machine.
 *
 * <pre>{@code
 * Budget.USUAL.withGames(5).withSeed(7);
 * }</pre>
 *
 * @param games the most random games to play under each of the settings
 * @param effort no further game is begun once so many moves and cells have been looked at
 * @param patience how long one call may take before it counts as never returning
 */
public record Budget(int games, long effort, long seed, Duration patience) {
    /** Up to 200 games, and fewer on a large board, but always one. */
    public static final Budget USUAL = new Budget(200, 60_000, 1, Duration.ofSeconds(5));

    @Internal
    public Budget {}

    /** Exactly so many games, however large they are. */
    public Budget withGames(int count) {
        return new Budget(count, Long.MAX_VALUE, seed, patience);
    }

    public Budget withEffort(long other) {
        return new Budget(games, other, seed, patience);
    }

    public Budget withSeed(long other) {
        return new Budget(games, effort, other, patience);
    }

    public Budget withPatience(Duration other) {
        return new Budget(games, effort, seed, other);
    }
}
