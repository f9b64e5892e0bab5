package dev.plyboard.cli.prompt;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Interrupts the thread that set it, unless that thread has closed it by then. */
final class Alarm implements AutoCloseable {
    private final Thread sleeper = Thread.currentThread();
    private boolean closed;
    private boolean rung;

    Alarm(Optional<Long> millis) {
        millis.ifPresent(delay ->
                CompletableFuture.delayedExecutor(delay, TimeUnit.MILLISECONDS).execute(this::ring));
    }

    synchronized boolean hasRung() {
        return rung;
    }

    /** An interrupt left standing would close the next file that the thread writes. */
    @Override
    public synchronized void close() {
        closed = true;
        if (rung) {
            Thread.interrupted();
        }
    }

    @SuppressWarnings("Interruption") // JLine offers no other way to end a wait for a line.
    private synchronized void ring() {
        if (!closed) {
            rung = true;
            sleeper.interrupt();
        }
    }
}
