package dev.plyboard.web.http;

import com.google.common.io.FileBackedOutputStream;
import dev.plyboard.engine.tree.Watchdog;
import io.javalin.http.Context;
import java.util.function.Function;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;

/** Lets heavy jobs through one at a time, with a short queue, so that they cannot crowd out the moves of any game. */
public final class HeavyJobQueue {
    private static final int AT_ONCE = 8;

    /** Each holds one of the server's 250 threads. */
    private static final int ARRIVING = 64;

    private static final int BYTES_IN_MEMORY = 64 << 10;

    private final Quota arriving;
    private final Quota places;

    /** A queue for jobs with this name in the plural. */
    public HeavyJobQueue(String jobs) {
        arriving = new Quota(ARRIVING, "the server receives " + ARRIVING + " " + jobs + " at once; try again soon");
        places = new Quota(AT_ONCE, "the server takes " + AT_ONCE + " " + jobs + " at once; try again soon");
    }

    public <T> T pass(Supplier<T> job) {
        return queue(() -> alone(job));
    }

    /** Works on a request's body. That waits on the disk and holds no place while it arrives, so a slow sender stops nobody. */
    public <T> T upload(Context context, int mostBytes, Function<byte[], T> job) {

        FileBackedOutputStream body = new FileBackedOutputStream(BYTES_IN_MEMORY);
        try {
            return arriving.use(() -> {
                Requests.copy(context, mostBytes, "an upload", body);
                return pass(() -> job.apply(Uncheck.get(body.asByteSource()::read)));
            });
        } finally {

            Uncheck.run(body::reset);
        }
    }

    /** Holds a place in the queue, for a job that may run beside others. */
    public <T> T queue(Supplier<T> job) {
        return places.use(job);
    }

    /** A job whose game gets stuck is given up, so that it does not hold up the others for ever. */
    private synchronized <T> T alone(Supplier<T> job) {
        return Watchdog.USUAL.run(job);
    }
}
