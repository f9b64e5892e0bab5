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
import org.jspecify.annotations.Nullable;

/** A program's thought, on a thread of its own, so that the clocks tick and keys work meanwhile. */
final class ProgramThread<B extends Board, M extends Move> implements AutoCloseable {
    private final TerminalGame<B, M> game;
    private @Nullable Thought<B, M> thought;

    private record Thought<B extends Board, M extends Move>(
            Node<B, M> node, long began, FutureTask<Consumer<Table<B, M>>> answer) {}

    ProgramThread(TerminalGame<B, M> game) {
        this.game = game;
    }

    /** Sets the program to move thinking, unless it is already, and says whether it has its answer. */
    boolean isReady() {
        Table<B, M> table = game.shown();
        if (thought == null) {
            thought = new Thought<>(
                    table.current(),
                    game.now(),
                    new FutureTask<>(game.programs().questionAt(table, game::now)::get));
            Thread thread = new Thread(thought.answer(), "computer");
            thread.setDaemon(true);
            thread.start();
        }
        return thought.answer().isDone();
    }

    /** How long the thought has lasted. */
    long spent() {
        return thought == null ? 0 : game.now() - thought.began();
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
    void follow() {
        if (thought != null && !game.isAt(thought.node())) {
            close();
        }
    }

    @Override
    public void close() {
        if (thought != null) {
            thought.answer().cancel(game.programs().canBeHurried(thought.node().seatToMove()));
            thought = null;
        }
    }
}
