package dev.plyboard.web.http;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The threads that work beside the requests. None of them keeps the program from ending. */
public final class ServerThreads {
    private ServerThreads() {}

    public static ThreadFactory named(String name) {
        return new ThreadFactoryBuilder()
                .setDaemon(true)
                .setNameFormat(name + "-%d")
                .build();
    }

    /** One thread, which rejects a job while so many are waiting. */
    public static ExecutorService oneWithQueue(String name, int mostWaiting) {
        return new ThreadPoolExecutor(1, 1, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(mostWaiting), named(name));
    }

    /** How many may compute at once, up to a limit. A core is left for everybody's moves. */
    public static int spareCores(int most) {
        return Math.max(1, Math.min(most, Runtime.getRuntime().availableProcessors() - 1));
    }

    /** Waits for a job's answer, or throws what it threw. */
    public static <T> T answerOf(CompletableFuture<T> job) {
        try {
            return job.join();
        } catch (CompletionException failure) {
            Optional.ofNullable(failure.getCause()).ifPresent(Throwables::throwIfUnchecked);
            throw failure;
        }
    }
}
