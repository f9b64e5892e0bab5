package dev.plyboard.engine.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;

/** The inside of a {@link ChildJvm}: its requests and replies, and a watch on its time. It ends the JVM with its parent. */
final class ParentPipe {
    private static final long WATCH_MILLIS = 100;

    private final DataInputStream requests = new DataInputStream(System.in);
    private final DataOutputStream replies =
            new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
    private final int seconds;
    private volatile Duration began = processorTime(ProcessHandle.current());

    /** Takes the standard streams, which are empty for all other code from now on. */
    ParentPipe(String[] arguments) {
        seconds = Integer.parseInt(arguments[0]);
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    }

    /** Of all its threads, so that collecting garbage counts too. */
    static Duration processorTime(ProcessHandle process) {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    /** Gives the whole time anew. */
    void restartClock() {
        began = processorTime(ProcessHandle.current());
    }

    /** The reply to stop with, if the time is used up. */
    Optional<CallResult> overtime() {
        return processorTime(ProcessHandle.current()).minus(began).toSeconds() < seconds
                ? Optional.empty()
                : Optional.of(CallResult.trouble(Status.TIME_LIMIT, "was still running after " + seconds + " s"));
    }

    /** Asks again and again, in another thread, for a reason to stop. The first is the JVM's last reply. */
    void watch(Supplier<Optional<CallResult>> reason) {
        Thread watch = new Thread(() -> {
            try {
                while (true) {
                    LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(WATCH_MILLIS));
                    reason.get().ifPresent(this::send);
                }
            } finally {
                Runtime.getRuntime().halt(1);
            }
        });
        watch.setDaemon(true);
        watch.start();
    }

    List<String> next() {
        try {
            return Messages.read(requests);
        } catch (IOException parentGone) {
            Runtime.getRuntime().halt(0);
            throw new UncheckedIOException(parentGone);
        }
    }

    /** After a reply that {@link CallResult#isLast}, this ends the JVM. */
    synchronized void send(CallResult reply) {
        try {
            Messages.write(reply.write(), replies);
        } catch (IOException parentGone) {
            Runtime.getRuntime().halt(0);
        }
        if (reply.isLast()) {
            Runtime.getRuntime().halt(0);
        }
    }
}
