package dev.plyboard.engine.workshop;

import dev.plyboard.engine.compiler.SharedApi;
import dev.plyboard.engine.cursor.Workers;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A JVM with a limited heap, which answers requests through its {@link ParentPipe}. One thread may use it at a time. */
final class ChildJvm implements AutoCloseable {
    /** The exit code that {@code ExitOnOutOfMemoryError} gives. */
    private static final int OUT_OF_MEMORY = 3;

    /** The child keeps its own time. This much more is given to one that has stopped doing so. */
    private static final Duration GRACE = Duration.ofSeconds(5);

    private static final int MOST_IDLE_SECONDS = 60;

    private final SubmissionLimits limits;
    private final Process process;
    private final DataOutputStream requests;
    private final BlockingQueue<CallResult> replies = new LinkedBlockingQueue<>();

    /** Starts a main class, with the engine and some more jars to load from. Its argument is the seconds allowed. */
    ChildJvm(Class<?> main, Stream<Path> libraries, SubmissionLimits limits) throws IOException {
        this.limits = limits;
        String classPath = Stream.concat(SharedApi.ENGINE.classPath().stream(), libraries)
                .map(Path::toString)
                .distinct()
                .collect(Collectors.joining(File.pathSeparator));
        ProcessBuilder java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx" + limits.megabytes() + "m",
                        // No code can catch the error and go on.
                        "-XX:+ExitOnOutOfMemoryError",
                        // Standard output carries the replies alone, and a crash leaves no file.
                        "-XX:+DisplayVMOutputToStderr",
                        "-Xlog:disable",
                        "-XX:+SuppressFatalErrorMessage",
                        "-XX:-UsePerfData",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        // Whatever the JDK would do in parallel, it does in the caller's thread.
                        "-Djava.util.concurrent.ForkJoinPool.common.parallelism=0",
                        "-cp",
                        classPath,
                        main.getName(),
                        Integer.toString(limits.seconds()))
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        // Options in the environment would outrank the limits.
        java.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"));
        process = java.start();
        requests = new DataOutputStream(process.getOutputStream());
        Workers.start(main.getSimpleName(), () -> replies.add(listen()));
    }

    /** Sends a message that has no reply. */
    void tell(List<String> message) {
        try {
            Messages.write(message, requests);
        } catch (IOException gone) {
            // The listener tells why.
        }
    }

    /** Waits by the child's processor time and not by the clock, so that a busy machine fails nobody. */
    CallResult ask(List<String> request) {
        tell(request);
        try {
            CallResult reply = replies.poll(1, TimeUnit.SECONDS);
            if (reply != null) {
                return reply;
            }
            Duration used = ParentPipe.processorTime(process.toHandle());
            Duration most = used.plusSeconds(limits.seconds()).plus(GRACE);
            for (int idle = 0; reply == null && idle < MOST_IDLE_SECONDS && used.compareTo(most) < 0; ) {
                reply = replies.poll(1, TimeUnit.SECONDS);
                Duration before = used;
                used = ParentPipe.processorTime(process.toHandle());
                idle = used.equals(before) ? idle + 1 : 0;
            }
            return reply != null ? reply : CallResult.trouble(Status.TIME_LIMIT, "stopped answering");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return CallResult.trouble(Status.EXITED, "was interrupted");
        }
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** Passes the replies on, and at the end tells why there are no more. */
    private CallResult listen() {
        try (DataInputStream in = new DataInputStream(process.getInputStream())) {
            while (true) {
                replies.add(CallResult.read(Messages.read(in)));
            }
        } catch (EOFException ended) {
            int code = process.onExit().join().exitValue();
            return code == OUT_OF_MEMORY
                    ? CallResult.trouble(Status.MEMORY_LIMIT, "used up its " + limits.megabytes() + " MB of memory")
                    : CallResult.trouble(Status.EXITED, "ended its JVM with exit code " + code);
        } catch (IOException | RuntimeException broken) {
            return CallResult.trouble(Status.EXITED, "broke off its answers");
        }
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
