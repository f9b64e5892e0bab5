package dev.plyboard.engine.protocol;

import dev.plyboard.api.Move;
import dev.plyboard.engine.cursor.Workers;
import dev.plyboard.engine.player.Analysis;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Thinking on a thread of its own, so that an engine can go on listening. */
public final class BackgroundSearch {
    private final CompletableFuture<Boolean> stopped = new CompletableFuture<>();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final Thread thread;

    private BackgroundSearch(Consumer<BackgroundSearch> work, Consumer<String> onFailure) {
        thread = Workers.start("background-search", () -> run(work, onFailure));
    }

    /** Starts some work. If that throws, the reason goes to the second argument. */
    public static BackgroundSearch start(Consumer<BackgroundSearch> work, Consumer<String> onFailure) {
        return new BackgroundSearch(work, onFailure);
    }

    /**
     * For the work to call: analyses again and again until it is stopped, and gives the last analysis. A player that
     * keeps what it has learnt gets deeper each time. The listener hears at least one, and at most one an interval.
     */
    public <M extends Move> Analysis<M> deepen(
            Supplier<Analysis<M>> step, long millis, Consumer<Analysis<M>> listener) {
        Analysis<M> last = null;
        CompletableFuture<Boolean> pause;
        do {
            pause = stopped.copy().completeOnTimeout(false, millis, TimeUnit.MILLISECONDS);
            Analysis<M> next = step.get();
            // A step that was cut short may know less than the one before it.
            if (last == null || !stopped.isDone()) {
                last = next;
                listener.accept(last);
            }
        } while (!pause.join() && !stopped.isDone());
        return last;
    }

    /** Hurries the work, and returns when it has ended. */
    public void stop() {
        stopped.complete(true);
        thread.interrupt();
        ended.join();
    }

    /** Lets the work go on for so long at most, and returns when it has ended. */
    public void stopAfter(long millis) {
        ended.copy().completeOnTimeout(false, millis, TimeUnit.MILLISECONDS).join();
        stop();
    }

    private void run(Consumer<BackgroundSearch> work, Consumer<String> onFailure) {
        try {
            work.accept(this);
        } catch (RuntimeException | Error e) {
            onFailure.accept(FailureText.of(e));
        } finally {
            ended.complete(true);
        }
    }
}
