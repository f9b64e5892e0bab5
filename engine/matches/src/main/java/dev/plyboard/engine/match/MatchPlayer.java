package dev.plyboard.engine.match;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.cursor.Workers;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.player.PlayerFailedException;
import dev.plyboard.engine.table.Table;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.BrokenRulesException;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Watchdog;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/**
 * A player that a match does not wait for for ever. Whatever goes wrong with it comes out as a {@link
 * PlayerFailedException}, unless the game's rules are to blame.
 *
 * @param patience how long it may be silent when there is no clock
 */
record MatchPlayer<B extends Board, M extends Move>(Player<B, M> player, Duration patience) implements AutoCloseable {
    /** An outside engine watches its own start-up, and has given its reason by then. */
    private static final long MILLIS_PAST_START_UP = 30_000;

    /** Lets the player get ready, off the clock and whatever the patience. */
    void prepare() {
        long millis = player.startUpMillis();
        Supplier<Boolean> preparation = () -> {
            player.prepare();
            return true;
        };
        if (within(millis + MILLIS_PAST_START_UP, preparation).isEmpty()) {
            throw new PlayerFailedException("it was not ready in " + Narrator.number(millis / 1000.0) + " s");
        }
    }

    /** Has the player move, resign or lose on time. */
    void answerAt(Table<B, M> table) {
        Node<B, M> node = table.current();
        Optional<Clock> clock = table.seats().get(node.seatToMove()).time();
        long started = System.nanoTime();
        within(clock.map(Clock::untilFlag).orElse(patience.toMillis()), () -> player.think(node, clock))
                .ifPresentOrElse(
                        analysis -> analysis.giveTo(table, NANOSECONDS.toMillis(System.nanoTime() - started)),
                        () -> table.answer(clock.orElseThrow(this::silent).untilFlag(), Optional.empty(), false));
    }

    Optional<Set<Cell>> deadPieces(Node<B, M> node) {
        return within(patience.toMillis(), () -> player.deadPieces(node)).orElseThrow(this::silent);
    }

    @Override
    public void close() {
        try {
            player.close();
        } catch (PlayerFailedException afterTheGame) {
            // How a player leaves changes no result.
        }
    }

    private <T> Optional<T> within(long millis, Supplier<T> call) {
        FutureTask<T> task = new FutureTask<>(call::get);
        if (player.mayHang()) {
            // This wait has a limit of its own, and is not the rules' doing.
            Watchdog.follow(System::nanoTime);
            Workers.start("player", task);
        } else {
            task.run();
        }
        try {
            return Optional.of(task.get(millis, MILLISECONDS));
        } catch (TimeoutException e) {
            return Optional.empty();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new PlayerFailedException("the match was interrupted", e);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof OutOfMemoryError ours) {
                throw ours;
            } else if (e.getCause() instanceof BrokenRulesException rules) {
                throw rules;
            }
            throw e.getCause() instanceof PlayerFailedException failed
                    ? failed
                    : new PlayerFailedException("it crashed with " + e.getCause(), e);
        } finally {
            task.cancel(true);
            Watchdog.beat();
        }
    }

    private PlayerFailedException silent() {
        return new PlayerFailedException(
                "it gave no answer in " + Narrator.number(patience.toMillis() / 1000.0) + " s");
    }
}
