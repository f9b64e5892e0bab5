package dev.plyboard.web.computer;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.base.Ticker;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.cursor.Workers;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Watchdog;
import dev.plyboard.web.http.Limits;
import dev.plyboard.web.http.Quota;
import dev.plyboard.web.http.ServerThreads;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.TooManyRequestsResponse;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/**
 * All the server's thinking, on a few threads of its own, so that it never holds up a person's move. Advice has its own
 * queue, so that it never holds up the computer's. A player's description is built from numbers, or from the name of one of the host's engines.
 */
@Singleton
public final class Thinker implements AutoCloseable {
    private static final long MILLIS_TO_ANSWER = 1000;
    private static final int CANDIDATES = 3;
    private static final int ADVICE_MILLIS = 1000;
    private static final int GLANCE_MILLIS = 150;
    /** A player may fill a tenth of the heap, so few are alive at once. */
    private static final int MOST_THREADS = 3;

    private static final int RESTING_PLAYERS = 2;

    private final Players players;
    private final RunningEngines engines;
    private final Quota engineQuestions;
    private final RandomGenerator seeds;
    private final ScheduledExecutorService alarms;
    private final Limits limits;
    private final Watchdog watchdog;
    private final Ticker ticker;
    private final ExecutorService moves;
    private final ExecutorService advice;
    /** The players that moved last. One that is kept knows its search so far, and when a game has become hopeless. */
    private final Cache<String, Player<?, ?>> resting = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(RESTING_PLAYERS)
            .<String, Player<?, ?>>removalListener(gone -> Optional.ofNullable(gone.getValue())
                    .filter(player -> gone.wasEvicted())
                    .ifPresent(Player::close))
            .build();

    @Inject
    Thinker(
            Players players,
            RunningEngines engines,
            RandomGenerator seeds,
            ScheduledExecutorService alarms,
            Limits limits,
            Watchdog watchdog,
            Ticker ticker) {
        this.watchdog = watchdog;
        this.ticker = ticker;
        this.players = players;
        this.engines = engines;

        this.seeds = seeds;
        this.alarms = alarms;
        this.limits = limits;
        engineQuestions = new Quota(limits.waitingAdvice() + 1, tooManyQuestions());
        moves = Executors.newFixedThreadPool(ServerThreads.spareCores(MOST_THREADS), ServerThreads.named("thinker"));
        advice = ServerThreads.oneWithQueue("adviser", limits.waitingAdvice());
    }

    /** A move, and how long the computer thought about it. The wait for a free thread is not part of that. */
    public record Answer<M extends Move>(Analysis<M> analysis, long millis) {}

    /** Queues a job that calls {@link #choose}. One that outlasts any thought is stuck, and the others go past it. */
    public void whenFree(Runnable job) {
        moves.execute(() -> {
            Thread thread = Workers.start("computer", job);
            try {
                thread.join(limits.thinkingMillis() + MILLIS_TO_ANSWER);
            } catch (InterruptedException closing) {
                thread.interrupt();
            }
        });
    }

    /** The computer's move for one seat of one game, which {@code seat} names. */
    @SuppressWarnings("unchecked") // A seat's name is never used for another game.
    public <B extends Board, M extends Move> Answer<M> choose(
            String seat, int level, Node<B, M> node, Optional<Clock> clock) {
        Player<B, M> kept = (Player<B, M>) resting.asMap().remove(seat);
        Player<B, M> player = kept == null ? create(node, "level=" + level) : kept;
        try {
            long began = ticker.read();
            Analysis<M> analysis = watchdog.guard(node.game(), () -> inTime(() -> player.think(node, clock)));
            long millis = NANOSECONDS.toMillis(ticker.read() - began);
            watchdog.tryOut(node, analysis.best());
            resting.put(seat, player);
            return new Answer<>(analysis, millis);
        } catch (RuntimeException failure) {
            player.close();
            throw failure;
        }
    }

    /** The move of an outside engine. Neither its start nor the wait for it is part of its thinking. */
    public <B extends Board, M extends Move> Answer<M> choose(String engine, Node<B, M> node, Optional<Clock> clock) {
        Answer<M> answer = engines.ask(engine, node.game(), clock, player -> {
            long began = ticker.read();
            Analysis<M> analysis = player.think(node, clock);
            return new Answer<>(analysis, NANOSECONDS.toMillis(ticker.read() - began));
        });
        watchdog.tryOut(node, answer.analysis().best());
        return answer;
    }

    /** The best moves at a node, by the computer or a named engine, after a wait for those who asked before. */
    public <B extends Board, M extends Move> Advice advise(Node<B, M> node, boolean glance, Optional<String> engine) {
        if (node.outcome().isPresent() || node.isChanceTurn()) {
            return Advice.withoutMoves(node);
        } else if (node.isPartial() && node.legalMoves().isEmpty()) {
            throw new ForbiddenResponse("while there are secrets, only the seat to move gets advice");
        }
        int candidates = glance ? 1 : CANDIDATES;
        if (engine.isPresent()) {
            return engineQuestions.use(() -> Advice.of(
                    node,
                    engines.ask(
                            engine.get(), node.game(), Optional.empty(), player -> player.analyse(node, candidates))));
        }
        Supplier<Advice> job = () -> {
            try (Player<B, M> player = create(node, "time=" + (glance ? GLANCE_MILLIS : ADVICE_MILLIS))) {
                return watchdog.guard(
                        node.game(), () -> Advice.of(node, inTime(() -> player.analyse(node, candidates))));
            }
        };
        try {
            return ServerThreads.answerOf(CompletableFuture.supplyAsync(job, advice));
        } catch (RejectedExecutionException full) {
            throw new TooManyRequestsResponse(tooManyQuestions());
        }
    }

    private String tooManyQuestions() {
        return "the computer has " + limits.waitingAdvice() + " questions waiting; ask again soon";
    }

    @Override
    public void close() {
        engines.close();
        moves.shutdownNow();
        advice.shutdownNow();
        dismissResting();
    }

    public void dismissResting() {
        resting.asMap().values().forEach(Player::close);
        resting.invalidateAll();
    }

    private <B extends Board, M extends Move> Player<B, M> create(Node<B, M> node, String budget) {
        return watchdog.guard(
                node.game(), () -> players.create(node.game(), Players.COMPUTER + ":" + budget, nextSeed()));
    }

    private synchronized long nextSeed() {
        return seeds.nextLong();
    }

    /** A player that is interrupted answers with the best that it has. The thread is the watchdog's, and ends soon after. */
    private <T> T inTime(Supplier<T> thought) {
        Future<?> alarm = alarms.schedule(Thread.currentThread()::interrupt, limits.thinkingMillis(), MILLISECONDS);
        try {
            return thought.get();
        } finally {
            alarm.cancel(false);
        }
    }
}
