package dev.plyboard.cli.play.screen;

import com.google.common.base.Throwables;
import dev.plyboard.engine.cursor.Workers;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** Work on a thread of its own, so that the clocks tick and keys work meanwhile. */
final class Background<T> {
    private final FutureTask<T> task;
    private final boolean canBeHurried;

    /** Starts the work. One that {@code canBeHurried} is none the worse for being interrupted. */
    Background(Supplier<T> work, boolean canBeHurried) {
        this.canBeHurried = canBeHurried;
        task = new FutureTask<>(work::get);
        Workers.start("computer", task);
    }

    boolean isDone() {
        return task.isDone();
    }

    /** The result, or what the work threw. */
    T take() {
        try {
            return task.get();
        } catch (ExecutionException failure) {
            Throwables.throwIfUnchecked(Objects.requireNonNullElse(failure.getCause(), failure));
            throw new IllegalStateException(failure);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    void giveUp() {
        task.cancel(canBeHurried);
    }
}
