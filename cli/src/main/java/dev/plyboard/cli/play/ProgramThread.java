package dev.plyboard.cli.play;

import com.google.common.base.Throwables;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.table.Table;
import dev.plyboard.engine.tree.Node;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A program's thought, on a thread of its own, so that the clocks tick and keys work meanwhile. */
final class ProgramThread<B extends Board, M extends Move> implements AutoCloseable {
    private final Programs<B, M> programs;
    private final LongSupplier millis;
    private @Nullable Thought<B, M> thought;

    private record Thought<B extends Board, M extends Move>(
            Node<B, M> node, long began, FutureTask<Consumer<Table<B, M>>> answer) {}

    ProgramThread(Programs<B, M> programs, LongSupplier millis) {
        this.programs = programs;
        this.millis = millis;
    }

    /** Sets the program to move thinking, unless it is already, and says whether it has its answer. */
    boolean isReadyAt(Table<B, M> table) {
        if (thought == null) {
            thought = new Thought<>(
                    table.current(), millis.getAsLong(), new FutureTask<>(programs.questionAt(table, millis)::get));
            Thread thread = new Thread(thought.answer(), "computer");
            thread.setDaemon(true);
            thread.start();
        }
        return thought.answer().isDone();
    }

    /** How long the thought has lasted. */
    long spent() {
        return thought == null ? 0 : millis.getAsLong() - thought.began();
    }

    /** The answer that is ready, or what the program threw. */
    Consumer<Table<B, M>> take() {
        Future<Consumer<Table<B, M>>> answer = Objects.requireNonNull(thought).answer();
        thought = null;
        try {
            return answer.get();
        } catch (ExecutionException failure) {
            Throwables.throwIfUnchecked(Objects.requireNonNullElse(failure.getCause(), failure));
            throw new IllegalStateException(failure);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    /** Gives up a thought about a position that the game has left. */
    void follow(TerminalGame<B, M> game) {
        if (thought != null && !game.isAt(thought.node())) {
            close();
        }
    }

    @Override
    public void close() {
        if (thought != null) {
            thought.answer().cancel(programs.canBeHurried(thought.node().seatToMove()));
            thought = null;
        }
    }
}
