package dev.plyboard.engine.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.engine.compiler.Classes;
import dev.plyboard.engine.compiler.SharedApi;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** A JVM of its own for one submission, in a scratch folder. It guards against accidents, and not against attacks. */
final class SubmissionProcess implements AutoCloseable {
    private static final String JAR = "submission.jar";
    private static final int LONGEST_LINE = 2_000_000;

    /** The JVM keeps its own time. This is for one that has stopped doing so, or is slow to start. */
    private static final Duration GRACE = Duration.ofSeconds(20);

    private final SubmissionLimits allowance;
    private final Path scratch;
    private final Process process;
    private final BlockingQueue<CallResult> replies = new LinkedBlockingQueue<>();

    SubmissionProcess(Classes classes, List<String> subject, SubmissionLimits allowance) throws IOException {
        this.allowance = allowance;
        scratch = Files.createTempDirectory("plyboard-workshop");
        try {
            Files.write(scratch.resolve(JAR), classes.toJar());
            ProcessBuilder java = new ProcessBuilder(command(subject, allowance))
                    .directory(scratch.toFile())
                    .redirectErrorStream(true);
            // Options in the environment would outrank the limits.
            java.environment().keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"));
            process = java.start();
        } catch (IOException e) {
            FileUtils.deleteQuietly(scratch.toFile());
            throw e;
        }
        Thread listener = new Thread(() -> replies.add(listen()), "submission");
        listener.setDaemon(true);
        listener.start();
    }

    private static List<String> command(List<String> subject, SubmissionLimits allowance) {
        String classPath = Stream.of(SharedApi.ENGINE.classPath().stream(), WorkshopJson.libraries(), Stream.of(JAR))
                .flatMap(Function.identity())
                .map(Object::toString)
                .distinct()
                .collect(Collectors.joining(File.pathSeparator));
        List<String> java = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + allowance.megabytes() + "m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-ea",
                "-cp",
                classPath,
                SubmissionMain.class.getName(),
                Integer.toString(allowance.seconds()));
        return Stream.concat(java.stream(), subject.stream()).toList();
    }

    /** Calls the method. After a reply that {@link CallResult#isLast}, nothing more may be asked. */
    CallResult ask(String arguments) {
        try {
            process.getOutputStream().write((arguments + "\n").getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException gone) {
            // The listener tells why.
        }
        try {
            CallResult reply = replies.poll(allowance.patience().plus(GRACE).toNanos(), TimeUnit.NANOSECONDS);
            return reply != null ? reply : CallResult.trouble(Status.TIME_LIMIT, "stopped answering");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return CallResult.trouble(Status.EXITED, "was interrupted");
        }
    }

    /** Passes the replies on, and at the end tells why there are no more. */
    private CallResult listen() {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        long noise = 0;
        try (InputStream out = process.getInputStream()) {
            for (int next = out.read(); next >= 0; next = out.read()) {
                if (++noise > SubmissionLimits.MEGABYTES_PRINTED << 20) {
                    return CallResult.trouble(
                            Status.OUTPUT_LIMIT, "printed more than " + SubmissionLimits.MEGABYTES_PRINTED + " MB");
                } else if (next != '\n') {
                    if (line.size() < LONGEST_LINE) {
                        line.write(next);
                    }
                    continue;
                }
                String text = line.toString(UTF_8);
                line.reset();
                if (text.startsWith(SubmissionMain.REPLY)) {
                    noise -= text.length();
                    replies.add(CallResult.read(text.substring(SubmissionMain.REPLY.length())));
                } else if (text.contains("Terminating due to java.lang.OutOfMemoryError")) {
                    return CallResult.trouble(
                            Status.MEMORY_LIMIT,
                            "used up its " + allowance.megabytes()
                                    + " MB of memory; does a list or queue grow for ever?");
                }
            }
            return CallResult.trouble(Status.EXITED, "ended its JVM with exit code " + process.waitFor());
        } catch (IOException | InterruptedException | RuntimeException broken) {
            return CallResult.trouble(Status.EXITED, "broke off its answers");
        }
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly().onExit().join();
        // A file left in the temporary folder is no reason to withhold a grade.
        FileUtils.deleteQuietly(scratch.toFile());
    }
}
