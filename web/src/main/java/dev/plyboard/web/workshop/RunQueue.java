package dev.plyboard.web.workshop;

import dev.plyboard.web.http.ServerThreads;
import io.javalin.http.TooManyRequestsResponse;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;

/** Lets a few submissions be compiled and run at once, in the order of their arrival, and a class's worth wait. */
@Singleton
final class RunQueue {
    private static final int MOST_AT_ONCE = 4;
    private static final int MOST_WAITING = 40;

    private final Semaphore running;
    private final Semaphore places;

    @Inject
    RunQueue() {
        this(ServerThreads.spareCores(MOST_AT_ONCE), MOST_WAITING);
    }

    RunQueue(int atOnce, int waiting) {
        running = new Semaphore(atOnce, true);
        places = new Semaphore(atOnce + waiting);
    }

    <T> T pass(Callable<T> job) throws Exception {
        if (!places.tryAcquire()) {
            throw new TooManyRequestsResponse("too many others are waiting for their code to run; try again soon");
        }
        try {
            running.acquire();
            try {
                return job.call();
            } finally {
                running.release();
            }
        } finally {
            places.release();
        }
    }
}
