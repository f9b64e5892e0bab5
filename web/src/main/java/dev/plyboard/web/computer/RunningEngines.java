package dev.plyboard.web.computer;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.player.PlayerFailedException;
import dev.plyboard.engine.protocol.host.NamedEngines;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.text.PlainText;
import io.javalin.http.ServiceUnavailableResponse;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The outside engines that the host has named. Each starts when it is first asked, and takes all games' moves and hints in
 * turn. A client gives a name, which is looked up, and never a part of a command line.
 */
@Singleton
public final class RunningEngines implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(RunningEngines.class);
    private static final long IDLE_MINUTES = 5;
    /** How far an engine may overrun its time before it is ended. */
    private static final long MILLIS_OF_GRACE = 60_000;

    private final Players players;
    private final ScheduledExecutorService alarms;
    private final Map<NamedEngines.Named, Run> runs = new ConcurrentHashMap<>();

    /** One engine's process, and the game that it was started for. */
    private static final class Run {
        final ReentrantLock turn = new ReentrantLock(true);
        volatile @Nullable Player<?, ?> player;
        List<Object> subject = List.of();

        @Nullable
        Future<?> dismissal;

        void end() {
            Optional.ofNullable(player).ifPresent(Player::close);
            player = null;
        }

        void endUnlessAsked() {
            if (turn.tryLock()) {
                try {
                    end();
                } finally {
                    turn.unlock();
                }
            }
        }
    }

    @Inject
    RunningEngines(Players players, ScheduledExecutorService alarms) {
        this.players = players;
        this.alarms = alarms;
    }

    /** The engine of a name for a game, or a {@link BadInputException}. */
    public static NamedEngines.Named named(String name, Game<?, ?> game, Players players) {
        return players.engines()
                .find(name, game)
                .orElseThrow(
                        () -> new BadInputException("this server has no engine '" + PlainText.excerpt(name) + "'"));
    }

    /** Puts a question to an engine that is ready, after those who asked before. Why one fails can name paths, so only the log says. */
    <B extends Board, M extends Move, T> T ask(
            String name, Game<B, M> game, Optional<Clock> clock, Function<Player<B, M>, T> question) {
        NamedEngines.Named engine = named(name, game, players);
        Run run = runs.computeIfAbsent(engine, first -> new Run());
        run.turn.lock();
        try {
            Optional.ofNullable(run.dismissal).ifPresent(alarm -> alarm.cancel(false));
            Player<B, M> player = ready(run, engine, game);
            long millis =
                    clock.map(Clock::untilFlag).orElse(engine.budget().millis().orElse(0)) + MILLIS_OF_GRACE;
            Future<?> overdue = alarms.schedule(player::close, millis, TimeUnit.MILLISECONDS);
            try {
                return question.apply(player);
            } finally {
                overdue.cancel(false);
            }
        } catch (PlayerFailedException failure) {
            run.end();
            LOG.error("{}: {}", engine.name(), PlainText.line(String.valueOf(failure.getMessage())));
            throw new ServiceUnavailableResponse("the engine " + engine.name() + " failed; the server's log says how");
        } finally {
            try {
                run.dismissal = alarms.schedule(run::endUnlessAsked, IDLE_MINUTES, TimeUnit.MINUTES);
            } finally {
                run.turn.unlock();
            }
        }
    }

    @Override
    public void close() {
        runs.values().forEach(Run::end);
    }

    /** An engine with no limit of its own gets a second a move, or it might think for ever. */
    @SuppressWarnings("unchecked") // The player was made for this very game.
    private <B extends Board, M extends Move> Player<B, M> ready(Run run, NamedEngines.Named engine, Game<B, M> game) {
        List<Object> subject = List.of(game.getClass(), game.id(), game.settings());
        Player<B, M> player = (Player<B, M>) run.player;
        if (player == null || !subject.equals(run.subject)) {
            run.end();
            String description = Players.ENGINE + ":" + engine.name();
            player = players.create(
                    game,
                    engine.budget().equals(Budget.USUAL)
                            ? Players.withTime(description, Budget.USUAL_MILLIS)
                            : description,
                    0);
            run.player = player;
            run.subject = subject;
        }
        player.prepare();
        return player;
    }
}
