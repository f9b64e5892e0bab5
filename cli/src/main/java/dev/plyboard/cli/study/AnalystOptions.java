package dev.plyboard.cli.study;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.cli.options.OptionRange;
import dev.plyboard.engine.cursor.Workers;
import dev.plyboard.engine.review.AnalystPool;
import dev.plyboard.engine.roster.Players;
import jakarta.inject.Inject;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin for who judges, and on how many threads. */
final class AnalystOptions {
    @Option(
            names = "--player",
            paramLabel = "P",
            description =
                    "Who judges (default: computer). A time or nodes of its own is for the first look at a position.")
    String description = Players.COMPUTER;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "How many search at once (default: one a core, or one engine).")
    @Nullable
    Integer threads;

    private final Players players;
    private final RandomGenerator random;

    @Inject
    AnalystOptions(Players players, RandomGenerator random) {
        this.players = players;
        this.random = random;
    }

    <B extends Board, M extends Move> AnalystPool<B, M> pool(Game<B, M> game) {
        long seed = random.nextLong();
        int count = threads == null
                ? AnalystPool.usualThreads(description)
                : OptionRange.within("--threads", threads, 1, Workers.MOST);
        // What is wrong with the description is told in the user's own words, before limits are put into it.
        players.create(game, description, seed).close();
        return new AnalystPool<>(players, game, description, count, seed);
    }
}
