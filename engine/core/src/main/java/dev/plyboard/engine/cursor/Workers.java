package dev.plyboard.engine.cursor;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.IntConsumer;

/** One job on several threads at once. */
public final class Workers {
    /** The most threads that a user may ask for. */
    public static final int MOST = 256;

    private Workers() {}

    /** Starts work on a thread that does not keep the program from ending. */
    public static Thread start(String name, Runnable work) {
        Thread thread = new Thread(work, "plyboard-" + name);
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    /** One for each core. */
    public static int onAllCores() {
        return Math.min(MOST, Runtime.getRuntime().availableProcessors());
    }

    /**
     * Runs a job once for each number below {@code threads}, number 0 on the calling thread, and waits for all. What
     * one of them throws is thrown here.
     *
     * @param stop makes the others end soon, once one has failed
     */
    public static void run(int threads, IntConsumer job, Runnable stop) {
        List<CompletableFuture<?>> others = new ArrayList<>();
        for (int worker = 1; worker < threads; worker++) {
            int number = worker;
            others.add(CompletableFuture.runAsync(() -> guarded(job, number, stop), task -> start("worker", task)));
        }
        try {
            guarded(job, 0, stop);
        } finally {
            others.forEach(other -> other.exceptionally(thrownBelow -> null).join());
        }
        try {
            others.forEach(CompletableFuture::join);
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    private static void guarded(IntConsumer job, int number, Runnable stop) {
        try {
            job.accept(number);
        } catch (RuntimeException | Error e) {
            stop.run();
            throw e;
        }
    }
}
