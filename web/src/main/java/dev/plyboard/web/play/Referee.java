package dev.plyboard.web.play;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.base.Ticker;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.search.Proof;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import dev.plyboard.web.computer.Thinker;
import dev.plyboard.web.http.Json;
import dev.plyboard.web.http.Refusal;
import dev.plyboard.web.room.Room;
import dev.plyboard.web.room.Rooms;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps games going. Every change goes the same way: it is made under the game's lock, saved, and only then told to
 * anyone. After it the referee watches the clock, and asks the computer if it is to move.
 */
@Singleton
final class Referee {
    private static final Logger LOG = LoggerFactory.getLogger(Referee.class);
    /** Below this chance of winning, the computer is glad of a draw. */
    private static final double DOUBT = 0.45;

    private final Rooms rooms;
    private final Audience audience;
    private final Thinker thinker;
    private final ScheduledExecutorService alarms;
    private final Ticker ticker;
    /** The turns that a clock or the computer must end. They are not saved, so time with no server costs nobody. */
    private final Map<String, Turn> turns = new ConcurrentHashMap<>();

    /** Guarded by the lock of its game. */
    private static final class Turn {
        final int version;
        final long began;

        @Nullable
        Future<?> alarm;

        boolean thinking;

        @Nullable
        String trouble;

        Turn(int version, long began) {
            this.version = version;
            this.began = began;
        }
    }

    @Inject
    Referee(Rooms rooms, Audience audience, Thinker thinker, ScheduledExecutorService alarms, Ticker ticker) {
        this.rooms = rooms;
        this.audience = audience;
        this.thinker = thinker;
        this.alarms = alarms;
        this.ticker = ticker;
    }

    /** Looks at a game as it stands now. The first look after a restart sets it going again. */
    <T> T visit(String id, Function<LiveGame<?, ?>, T> visitor) {
        return rooms.visit(id, room -> visitor.apply(upToDate(room)));
    }

    /** Changes a game, and gives the JSON of its new state. */
    String change(String id, Consumer<LiveGame<?, ?>> action) {
        return visit(id, game -> {
            action.accept(game);
            return commit(game);
        });
    }

    GameState stateOf(LiveGame<?, ?> game) {
        Turn turn = turns.get(game.room.id());
        return GameState.of(game, turn == null ? null : turn.trouble);
    }

    private <B extends Board, M extends Move> LiveGame<B, M> upToDate(Room<B, M> room) {
        Turn turn = turns.get(room.id());
        long elapsed = turn == null ? 0 : NANOSECONDS.toMillis(ticker.read() - turn.began);
        LiveGame<B, M> game = new LiveGame<>(room, Sitting.in(room), elapsed);
        if (game.callFlag()) {
            commit(game);
        } else {
            attend(game);
        }
        return game;
    }

    private String commit(LiveGame<?, ?> game) {
        game.sitting.revision++;
        game.sitting.storeIn(game.room);
        rooms.save(game.room);
        attend(game);
        return announce(game);
    }

    private String announce(LiveGame<?, ?> game) {
        String state = Json.write(stateOf(game));
        audience.tell(game.room.id(), state);
        return state;
    }

    private <B extends Board, M extends Move> void attend(LiveGame<B, M> game) {
        String id = game.room.id();
        Turn old = turns.get(id);
        if (old != null && old.version != game.sitting.version) {
            turns.remove(id);
            Optional.ofNullable(old.alarm).ifPresent(alarm -> alarm.cancel(false));
        }
        Optional<Clock> clock = game.runningClock();
        boolean computer = game.phase() == Phase.PLAYING && game.mover().kind() == Seat.Kind.COMPUTER;
        if (clock.isEmpty() && !computer) {
            return;
        }
        Turn turn = turns.computeIfAbsent(id, unattended -> new Turn(game.sitting.version, ticker.read()));
        if (clock.isPresent() && turn.alarm == null) {
            Runnable look = () -> guarded(id, () -> visit(id, LiveGame::phase));
            turn.alarm = alarms.schedule(look, clock.get().untilFlag() - game.elapsed() + 1, MILLISECONDS);
        }
        if (computer && !turn.thinking) {
            turn.thinking = true;
            thinker.whenFree(() -> guarded(id, () -> think(id, turn)));
        }
    }

    /** The game is not locked while the computer thinks, so its answer may come too late, and is then dropped. */
    private void think(String id, Turn turn) {
        Optional<Runnable> thought =
                visit(id, game -> turns.get(id) == turn ? Optional.of(question(game)) : Optional.empty());
        thought.ifPresent(Runnable::run);
    }

    private <B extends Board, M extends Move> Runnable question(LiveGame<B, M> game) {
        String id = game.room.id();
        Node<B, M> node = game.table.current();
        int version = game.sitting.version;
        int seat = game.seatToMove();
        Seat mover = game.mover();
        Optional<Clock> left = mover.time().map(clock -> clock.restOfTurn(game.elapsed()));
        return () -> {
            Analysis<M> analysis = thinker.choose(id + " " + seat, mover.level(), node, left);
            visit(id, now -> now.sitting.version == version ? answer(now, analysis) : "");
        };
    }

    @SuppressWarnings("unchecked") // The analysis is of this game, though it may have been read from disk again.
    private <B extends Board, M extends Move> String answer(LiveGame<B, M> game, Analysis<?> analysis) {
        boolean drawn = analysis.proven().equals(Optional.of(Proof.DRAW));
        int seat = game.seatToMove();
        game.sitting.change(
                seat,
                computer ->
                        computer.drawing(drawn || analysis.candidates().get(0).chance() < DOUBT));
        if (analysis.resigns()) {
            game.declare(new Step.Resignation<>(game.sideOf(seat)));
        } else {
            game.play((M) analysis.best());
        }
        return commit(game);
    }

    /** Nobody waits for a job in the background, so its failure is logged and shown. The next visit tries again. */
    private void guarded(String id, Runnable job) {
        try {
            job.run();
        } catch (RuntimeException | LinkageError | StackOverflowError failure) {
            if (!rooms.exists(id)) {
                turns.remove(id);
                return;
            }
            LOG.error("the game {} cannot go on", id, failure);
            rooms.visit(id, room -> {
                Turn turn = turns.get(id);
                if (turn != null) {
                    turn.thinking = false;
                    turn.trouble = failure instanceof Refusal
                            ? failure.getMessage()
                            : "the server's log says why; reload the page to try again";
                }
                return announce(new LiveGame<>(room, Sitting.in(room), 0));
            });
        }
    }
}
