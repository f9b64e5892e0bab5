package dev.plyboard.web.http;

import io.javalin.http.TooManyRequestsResponse;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Lets so many jobs be under way at once, and refuses any more. */
public final class Quota {
    private final Semaphore places;
    private final String refusal;

    public Quota(int most, String refusal) {
        places = new Semaphore(most);
        this.refusal = refusal;
    }

    public <T> T use(Supplier<T> job) {
        if (!places.tryAcquire()) {
            throw new TooManyRequestsResponse(refusal);
        }
        try {
            return job.get();
        } finally {
            places.release();
        }
    }
}
