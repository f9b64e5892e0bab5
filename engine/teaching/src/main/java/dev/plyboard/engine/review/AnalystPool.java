package dev.plyboard.engine.review;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.engine.cursor.Workers;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.player.PlayerFailedException;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.tree.Watchdog;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Puts many questions to one kind of player, on several threads. With limits in nodes, a seed repeats the answers. */
public final class AnalystPool<B extends Board, M extends Move> {
    /** A player may fill a tenth of the heap. */
    private static final int MOST_THREADS = 8;

    private final Players players;
    private final Game<B, M> game;
    private final String description;
    private final int threads;
    private final SplittableRandom seeds;
    private final Set<Player<B, M>> working = ConcurrentHashMap.newKeySet();
    private volatile boolean stopped;

    /** A pool of the player that a description names. It uses no more threads than there is memory for. */
    public AnalystPool(Players players, Game<B, M> game, String description, int threads, long seed) {
        this.players = players;
        this.game = game;
        this.description = description;
        this.threads = Math.min(threads, MOST_THREADS);
        seeds = new SplittableRandom(seed);
    }

    /** How many threads suit a player. An outside engine brings its own. */
    public static int usualThreads(String description) {
        return Spelling.normalise(description).startsWith(Players.ENGINE) ? 1 : Workers.onAllCores();
    }

    public int threads() {
        return threads;
    }

    /** The limits that the description gives, or else so many milliseconds, and either so many times over. */
    public Budget budget(long usualMillis, double times) {
        Budget given = Players.limitsOf(description);
        return hasOwnLimits()
                ? new Budget(scaled(given.millis(), times), scaled(given.nodes(), times))
                : new Budget(scaled(OptionalLong.of(usualMillis), times), OptionalLong.empty());
    }

    boolean hasOwnLimits() {
        return !Players.limitsOf(description).equals(Budget.USUAL);
    }

    /**
     * Does a job for each item, with players that have this budget and remember no earlier batch.
     *
     * @throws CancellationException once the pool is stopped
     */
    public <T> void forEach(List<T> items, Budget budget, BiConsumer<Analyst<B, M>, T> job) {
        int workers = Math.min(threads, items.size());
        long seed = seeds.nextLong();
        if (workers > 0) {
            Workers.run(
                    workers,
                    worker -> {
                        List<T> share = IntStream.range(0, items.size())
                                .filter(index -> index % workers == worker)
                                .mapToObj(items::get)
                                .toList();
                        work(
                                share,
                                () -> players.create(game, Players.within(description, budget), seed + worker),
                                job);
                    },
                    this::stop);
        }
        if (stopped) {
            throw new CancellationException("the analysis was stopped");
        }
    }

    /** The answer to one question. */
    public <T> T ask(Budget budget, Function<Analyst<B, M>, T> question) {
        List<T> answers = new ArrayList<>();
        forEach(List.of(question), budget, (analyst, asked) -> answers.add(asked.apply(analyst)));
        return answers.get(0);
    }

    /** Ends the work soon, from any thread. */
    public void stop() {
        stopped = true;
        working.forEach(Player::close);
    }

    private <T> void work(List<T> items, Supplier<Player<B, M>> maker, BiConsumer<Analyst<B, M>, T> job) {
        try (Player<B, M> player = Watchdog.USUAL.guard(game, maker)) {
            working.add(player);
            for (int index = 0; index < items.size() && !stopped; index++) {
                T item = items.get(index);
                Supplier<T> done = () -> {
                    job.accept(new Analyst<>(player), item);
                    return item;
                };
                // An outside engine may take long to start, and shows no sign of life meanwhile.
                var unused = player.mayHang() ? done.get() : Watchdog.USUAL.guard(game, done);
            }
            working.remove(player);
        } catch (PlayerFailedException failed) {
            // Closing an engine ends its talk with a failure, which must not hide the cause of the stop.
            if (!stopped) {
                throw failed;
            }
        }
    }

    private static OptionalLong scaled(OptionalLong limit, double times) {
        return limit.stream()
                .map(most -> Math.max(1, Math.min(999_999_999, Math.round(most * times))))
                .findFirst();
    }
}
