package dev.plyboard.web.workshop;

import static java.util.concurrent.TimeUnit.SECONDS;

import com.google.common.base.Ticker;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.RemovalNotification;
import dev.plyboard.engine.comparison.MoveLine;
import dev.plyboard.engine.workshop.SubmittedGame;
import dev.plyboard.web.room.Secret;
import io.javalin.http.ConflictResponse;
import io.javalin.http.NotFoundResponse;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;

/**
 * The students' games that are being played, each in its own JVM. One that is idle, or the least used of too many, is closed.
 * Nothing is lost by that: the page has the source and the moves, and starts it again.
 */
@Singleton
public final class RunningGames implements AutoCloseable {
    private static final int MOST = 16;
    private static final Duration IDLE = Duration.ofMinutes(3);
    private static final int SECONDS_BETWEEN_LOOKS = 10;

    private final Cache<String, Running> games;

    private record Running(SubmittedGame game, String fileName, Semaphore turn) {}

    @Inject
    RunningGames(Ticker ticker, ScheduledExecutorService alarms) {
        this(ticker, MOST);
        var unused =
                alarms.scheduleWithFixedDelay(games::cleanUp, SECONDS_BETWEEN_LOOKS, SECONDS_BETWEEN_LOOKS, SECONDS);
    }

    RunningGames(Ticker ticker, int most) {
        games = CacheBuilder.newBuilder()
                .concurrencyLevel(1)
                .maximumSize(most)
                .expireAfterAccess(IDLE)
                .ticker(ticker)
                .removalListener((RemovalNotification<String, Running> gone) ->
                        Objects.requireNonNull(gone.getValue()).game().close())
                .build();
    }

    /** Takes over a game, and gives the id by which it is played. */
    String add(SubmittedGame game, String fileName) {
        String id = Secret.create();
        games.put(id, new Running(game, fileName, new Semaphore(1)));
        return id;
    }

    SubmittedPosition at(String id, MoveLine line) {
        Running running = find(id);
        if (!running.turn().tryAcquire()) {
            throw new ConflictResponse("the game is still working on the last move");
        }
        try {
            return SubmittedPosition.of(running.game(), line, running.fileName());
        } catch (SubmittedGame.StoppedException stopped) {
            // If it was closed meanwhile, the fault is not the student's.
            var unused = find(id);
            close(id);
            return SubmittedPosition.stopped(String.valueOf(stopped.getMessage()), running.fileName());
        } finally {
            running.turn().release();
        }
    }

    void close(String id) {
        games.invalidate(id);
    }

    @Override
    public void close() {
        games.invalidateAll();
    }

    private Running find(String id) {
        Running running = games.getIfPresent(id);
        if (running == null) {
            games.cleanUp();
            throw new NotFoundResponse("that game is no longer running");
        }
        return running;
    }
}
