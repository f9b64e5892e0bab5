package dev.plyboard.web.http;

import dev.plyboard.engine.tree.Watchdog;
import io.javalin.http.TooManyRequestsResponse;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Lets heavy jobs through one at a time, with a short queue, so that they cannot crowd out the moves of any game. */
public final class HeavyJobQueue {
    private static final int AT_ONCE = 8;

    private final Semaphore places = new Semaphore(AT_ONCE);
    private final String jobs;

    /** A queue for jobs with this name in the plural. */
    public HeavyJobQueue(String jobs) {
        this.jobs = jobs;
    }

    public <T> T pass(Supplier<T> job) {
        return queue(() -> alone(job));
    }

    /** Holds a place in the queue, for a job that must wait for its input before it calls {@link #alone}. */
    public <T> T queue(Supplier<T> job) {
        if (!places.tryAcquire()) {
            throw new TooManyRequestsResponse("the server takes " + AT_ONCE + " " + jobs + " at once; try again soon");
        }
        try {
            return job.get();
        } finally {
            places.release();
        }
    }

    /** A job whose game gets stuck is given up, so that it does not hold up the others for ever. */
    public synchronized <T> T alone(Supplier<T> job) {
        return Watchdog.USUAL.run(job);
    }
}
