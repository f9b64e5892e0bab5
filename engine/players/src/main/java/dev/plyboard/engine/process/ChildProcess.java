package dev.plyboard.engine.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.engine.cursor.Workers;
import dev.plyboard.engine.player.PlayerFailedException;
import dev.plyboard.engine.text.PlainText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * A running engine that is asked and answers in lines. One thread talks to it, and any thread may end it. If it breaks
 * off or breaks a limit, the next {@link #receive} throws a {@link PlayerFailedException}.
 */
public final class ChildProcess {
    /** What a program may write to each of its outputs between two of our lines. */
    private static final int MOST_MEGABYTES = 8;

    private static final long MOST_BYTES = (long) MOST_MEGABYTES << 20;
    private static final int MOST_LINES = 100_000;
    private static final int LINES_AHEAD = 64;
    private static final long GLANCE_MILLIS = 100;
    /** How long the exit status and the last error may lag behind the end of the output, on a busy machine. */
    private static final long MILLIS_TO_EXPLAIN = 3000;

    private final ProcessFamily family;
    private final Process process;
    private final BlockingQueue<Optional<String>> lines = new ArrayBlockingQueue<>(LINES_AHEAD);
    private final AtomicLong errorBytes = new AtomicLong();
    private final Thread listener;
    private final Thread drain;
    private volatile @Nullable String fault;
    private volatile String lastError = "";
    private volatile boolean silent;
    private long bytesHeard;
    private int linesHeard;

    /** Starts a program in a folder, with no shell between. */
    public ChildProcess(List<String> command, Path folder) throws IOException {
        family = new ProcessFamily(command, folder);
        process = family.head();
        listener = Workers.start("engine-output", this::listen);
        drain = Workers.start("engine-errors", this::drainErrors);
    }

    /** Sends a line. If the program is gone, the next {@link #receive} says so, after whatever it wrote before. */
    public void send(String line) {
        bytesHeard = 0;
        linesHeard = 0;
        errorBytes.set(0);
        write(line);
    }

    /** The next line, however long it takes. An interrupt is kept for later: it is {@link #end} that ends the wait. */
    public String receive() {
        boolean interrupted = Thread.interrupted();
        try {
            while (true) {
                try {
                    return counted(await());
                } catch (InterruptedException e) {
                    interrupted = true;
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Notes the processes that the program has started so far, so that they can be found should it crash. */
    public void takeCensus() {
        family.takeCensus();
    }

    /** Sends a last line, gives the program so long to leave, and then kills what is left of it. */
    public void end(String farewell, long millisToLeave) {
        boolean sound = fault == null;
        fail("was closed");
        family.takeCensus();
        if (sound) {
            // A program that does not read would block the writer.
            Workers.start("engine-input", () -> takeLeave(farewell));
            ProcessFamily.awaitEnd(process, millisToLeave);
        }
        family.end();
        listener.interrupt();
    }

    private String await() throws InterruptedException {
        // A child of the program may hold the pipe open, so the end of the output is not the only sign of death.
        for (int glancesAtTheDead = 0; !silent && glancesAtTheDead < 5; ) {
            requireNoFault();
            Optional<String> line = lines.poll(GLANCE_MILLIS, TimeUnit.MILLISECONDS);
            if (line == null) {
                glancesAtTheDead += process.isAlive() ? 0 : 1;
            } else if (line.isPresent()) {
                return line.get();
            } else {
                silent = true;
            }
        }
        requireNoFault();
        boolean exited = ProcessFamily.awaitEnd(process, MILLIS_TO_EXPLAIN);
        drain.join(exited ? MILLIS_TO_EXPLAIN : GLANCE_MILLIS);
        throw lost((exited ? "exited with status " + process.exitValue() : "closed its output")
                + (lastError.isEmpty() ? "" : ": " + lastError));
    }

    private String counted(String line) {
        bytesHeard += line.length();
        if (bytesHeard > MOST_BYTES || ++linesHeard > MOST_LINES) {
            fail("flooded its output: over " + MOST_MEGABYTES + " MB or " + MOST_LINES + " lines for one command");
        }
        requireNoFault();
        return line;
    }

    private void requireNoFault() {
        String reason = fault;
        if (reason != null) {
            throw lost(reason);
        }
    }

    private static PlayerFailedException lost(String how) {
        return new PlayerFailedException("the engine " + how);
    }

    private synchronized void fail(String reason) {
        if (fault == null) {
            fault = reason;
        }
    }

    private void write(String line) {
        try {
            process.getOutputStream().write((line + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException gone) {
            // How it went is told by its output and its exit status.
        }
    }

    private void takeLeave(String farewell) {
        write(farewell);
        try {
            process.getOutputStream().close();
        } catch (IOException gone) {
            // It has left already.
        }
    }

    private void listen() {
        try {
            try (InputStream output = process.getInputStream()) {
                LineInput input = new LineInput(output);
                for (Optional<String> line = input.next(); line.isPresent(); line = input.next()) {
                    lines.put(line);
                }
            } catch (LineInput.TooLongException e) {
                fail("flooded its output: " + e.getMessage());
            } catch (IOException closed) {
                // The same as the end of the output.
            }
            lines.put(Optional.empty());
        } catch (InterruptedException ended) {
            // Nobody is listening any more.
        }
    }

    /** Only the last line is kept, since after a crash it often tells why. */
    private void drainErrors() {
        byte[] block = new byte[8192];
        try (InputStream errors = process.getErrorStream()) {
            for (int read = errors.read(block); read >= 0; read = errors.read(block)) {
                if (errorBytes.addAndGet(read) > MOST_BYTES) {
                    fail("flooded its error output: over " + MOST_MEGABYTES + " MB for one command");
                    return;
                }
                String text = new String(block, 0, read, UTF_8).strip();
                if (!text.isEmpty()) {
                    lastError = PlainText.line(text.substring(text.lastIndexOf('\n') + 1));
                }
            }
        } catch (IOException closed) {
            // There is nothing more to drain.
        }
    }
}
