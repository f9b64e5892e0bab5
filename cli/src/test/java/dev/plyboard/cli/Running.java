package dev.plyboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.testing.ApiClient;
import java.io.ByteArrayOutputStream;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A command on a thread of its own, such as {@code serve}, which closing interrupts. */
public final class Running implements AutoCloseable {
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private final Thread thread;
    private volatile int exit;

    public Running(Cli cli, List<String> arguments) {
        thread = new Thread(() -> exit = cli.application(printed, printed).run(arguments.toArray(String[]::new)));
        thread.setDaemon(true);
        thread.start();
    }

    /** Both streams so far. */
    public String text() {
        return printed.toString(UTF_8);
    }

    /** Whether it prints this and goes on running. */
    public boolean awaitText(String awaited) {
        Instant deadline = Instant.now().plus(ApiClient.PATIENCE);
        while (thread.isAlive() && !text().contains(awaited) && Instant.now().isBefore(deadline)) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
        }
        return thread.isAlive() && text().contains(awaited);
    }

    public int awaitExit() {
        try {
            thread.join(ApiClient.PATIENCE.toMillis());
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
        if (thread.isAlive()) {
            throw new AssertionError("the command does not end; it has printed: " + text());
        }
        return exit;
    }

    @Override
    public void close() {
        thread.interrupt();
        awaitExit();
    }
}
