package dev.plyboard.web.play;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import com.google.common.base.Ticker;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.engine.table.Table;
import dev.plyboard.engine.tree.BrokenRulesException;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.web.computer.Thinker;
import dev.plyboard.web.json.Json;
import dev.plyboard.web.room.Room;
import dev.plyboard.web.room.Rooms;
import io.javalin.http.HttpResponseException;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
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
 * anyone. After it this watches the clock, and asks the computer if it is to move.
 */
@Singleton
public final class GameRunner {
    private static final Logger LOG = LoggerFactory.getLogger(GameRunner.class);

    private final Rooms rooms;
    private final Audience audience;
    private final Thinker thinker;
    private final ScheduledExecutorService alarms;
    private final Ticker ticker;
    /** The turns that a clock or the computer must end. They are not saved, so time with no server costs nobody. */
    private final Map<String, Turn> turns = new ConcurrentHashMap<>();

    /** Why a game's rules have ended it. This is not saved either, so a restart with a mended plugin takes it up again. */
    private final Map<String, String> abandoned = new ConcurrentHashMap<>();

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
    GameRunner(Rooms rooms, Audience audience, Thinker thinker, ScheduledExecutorService alarms, Ticker ticker) {
        this.rooms = rooms;
        this.audience = audience;
        this.thinker = thinker;
        this.alarms = alarms;
        this.ticker = ticker;
    }

    /** Looks at a game as it stands now. The first look after a restart sets it going again. */
    <T> T visit(String id, Function<ServedGame<?, ?>, T> visitor) {
        return rooms.visit(id, room -> visitor.apply(upToDate(room)));
    }

    /** Changes a game, and gives the JSON of its new state as the asker sees it. */
    String change(String id, Asker asker, Consumer<ServedGame<?, ?>> action) {
        return visit(id, game -> {
            int viewer = game.viewerFor(asker);
            try {
                action.accept(game);
            } catch (BrokenRulesException broken) {
                if (broken.isStuck()) {
                    abandon(game, broken);
                }
                throw broken;
            }
            String told = commit(game);
            return game.seenBy(viewer).tree().viewer().isPresent() ? Json.write(stateOf(game, viewer)) : told;
        });
    }

    /** Makes each game be read from the disk again, under the rules that its plugin has now. */
    public void forgetLoadedGames() {
        rooms.forgetAll();
        thinker.dismissResting();
        abandoned.clear();
        turns.values().removeIf(turn -> turn.thinking || turn.trouble != null);
    }

    GameState stateOf(ServedGame<?, ?> game, int viewer) {
        Turn turn = turns.get(game.room.id());
        return GameState.of(game, viewer, turn == null ? null : turn.trouble);
    }

    private <B extends Board, M extends Move> ServedGame<B, M> restored(Room<B, M> room) {
        ServedGame<B, M> game = new ServedGame<>(room, StoredTable.in(room));
        Optional.ofNullable(abandoned.get(room.id())).ifPresent(game.table()::abandon);
        return game;
    }

    private ServedGame<?, ?> upToDate(Room<?, ?> room) {
        ServedGame<?, ?> game = restored(room);
        Turn turn = turns.get(room.id());
        if (turn != null && game.table().elapse(NANOSECONDS.toMillis(ticker.read() - turn.began))) {
            commit(game);
        } else {
            attend(game);
        }
        return game;
    }

    private String commit(ServedGame<?, ?> game) {
        game.store();
        rooms.save(game.room);
        attend(game);
        return announce(game);
    }

    private String announce(ServedGame<?, ?> game) {
        String state = Json.write(stateOf(game, Hidden.SPECTATOR));
        audience.tell(game.room.id(), state);
        return state;
    }

    private <B extends Board, M extends Move> void attend(ServedGame<B, M> game) {
        String id = game.room.id();
        Turn old = turns.get(id);
        if (old != null && old.version != game.stored.version) {
            turns.remove(id);
            Optional.ofNullable(old.alarm).ifPresent(alarm -> alarm.cancel(false));
        }
        Optional<Long> untilFlag = game.table().untilFlag();
        boolean computer = game.table().isComputersMove();
        if (untilFlag.isEmpty() && !computer) {
            return;
        }
        Turn turn = turns.computeIfAbsent(id, unattended -> new Turn(game.stored.version, ticker.read()));
        if (untilFlag.isPresent() && turn.alarm == null) {
            Runnable look = () -> guarded(id, () -> visit(id, ServedGame::table));
            turn.alarm = alarms.schedule(look, untilFlag.get() + 1, MILLISECONDS);
        }
        if (computer && !turn.thinking) {
            turn.thinking = true;
            thinker.whenFree(() -> guarded(id, () -> think(id, turn)));
        }
    }

    /** The game is not locked while the computer thinks, so its answer may come too late, and is then dropped. */
    private void think(String id, Turn turn) {
        Runnable thought = visit(id, game -> turns.get(id) == turn ? question(game) : () -> {});
        thought.run();
    }

    private <B extends Board, M extends Move> Runnable question(ServedGame<B, M> game) {
        String id = game.room.id();
        Node<B, M> node = game.table().current();
        int version = game.stored.version;
        StoredTable.Holder mover = game.stored.seats.get(node.seatToMove());
        return () -> {
            String engine = mover.engine();
            Thinker.Answer<M> answer = engine != null
                    ? thinker.choose(engine, node, mover.seat().time())
                    : thinker.choose(
                            id + " " + node.seatToMove(),
                            mover.level(),
                            node,
                            mover.seat().time());
            visit(
                    id,
                    now -> now.stored.version == version
                                    && now.table().isComputersMove()
                                    && now.table().game().getClass()
                                            == node.game().getClass()
                            ? answer(now, answer)
                            : "");
        };
    }

    @SuppressWarnings("unchecked") // The answer is for this game, though it may have been read from disk again.
    private <M extends Move> String answer(ServedGame<?, ?> game, Thinker.Answer<M> answer) {
        answer.analysis().giveTo((Table<?, M>) game.table(), answer.millis());
        return commit(game);
    }

    private String abandon(ServedGame<?, ?> game, BrokenRulesException broken) {
        String why = broken.summary() + "; the server's log says where";
        abandoned.put(game.room.id(), why);
        game.table().abandon(why);
        return announce(game);
    }

    /** Nobody waits for a job in the background, so its failure is logged and shown. The next visit tries again. */
    private void guarded(String id, Runnable job) {
        try {
            job.run();
        } catch (CancellationException stopping) {
            // The server is closing.
        } catch (RuntimeException | LinkageError | StackOverflowError failure) {
            if (!rooms.exists(id)) {
                turns.remove(id);
                return;
            }
            LOG.error("the game {} cannot go on", id, failure);
            rooms.visit(id, room -> {
                if (failure instanceof BrokenRulesException broken) {
                    return abandon(restored(room), broken);
                }
                Turn turn = turns.get(id);
                if (turn != null) {
                    turn.thinking = false;
                    turn.trouble = failure instanceof HttpResponseException
                            ? failure.getMessage()
                            : "the server's log says why; reload the page to try again";
                }
                return announce(restored(room));
            });
        }
    }
}
