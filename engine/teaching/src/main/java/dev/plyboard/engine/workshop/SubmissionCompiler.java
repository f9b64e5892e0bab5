package dev.plyboard.engine.workshop;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.allowlist.ClassCheck;
import dev.plyboard.engine.compiler.Classes;
import dev.plyboard.engine.compiler.SharedApi;
import dev.plyboard.engine.compiler.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;

/**
 * Compiles and checks submissions in other JVMs, since a short source can keep the compiler busy for hours or fill any
 * heap. A warm compiler is ten times as fast as a new one, so each serves until it passes a limit or has been idle for a
 * while. Several threads may use this at once.
 */
public final class SubmissionCompiler {
    /** For one submission, the compiler has these limits. */
    public static final SubmissionCompiler USUAL = new SubmissionCompiler(new SubmissionLimits(30, 256));

    private static final int MOST_MEGABYTES = 4;
    private static final int IDLE_MINUTES = 5;

    private final SubmissionLimits limits;
    private final Semaphore atOnce =
            new Semaphore(Math.max(2, Runtime.getRuntime().availableProcessors() / 4), true);
    private final Deque<Idle> idle = new ConcurrentLinkedDeque<>();

    /** A JVM between two submissions. */
    private record Idle(ChildJvm jvm, long since) {}

    /** Sources that give no classes to run. The message is that of their {@link Grade}. */
    public static final class RejectedException extends BadInputException {
        private static final long serialVersionUID = 1;

        public final Status status;

        RejectedException(Status status, String message) {
            super(message);
            this.status = status;
        }
    }

    SubmissionCompiler(SubmissionLimits limits) {
        this.limits = limits;
        Runtime.getRuntime().addShutdownHook(new Thread(() -> idle.forEach(this::retire)));
    }

    /** Classes that have passed the {@link ClassCheck}, or a {@link RejectedException}. */
    public Classes compile(List<Source> sources, List<String> importedPackages) throws IOException {
        if (sources.stream().mapToLong(source -> source.text().length()).sum() > MOST_MEGABYTES << 20) {
            throw new RejectedException(Status.NOT_COMPILED, "has more than " + MOST_MEGABYTES + " MB of source");
        }
        List<String> request = new ArrayList<>(List.of(String.join(" ", importedPackages)));
        sources.forEach(source -> request.addAll(List.of(source.name(), source.text())));
        CallResult reply = ask(request);
        return switch (reply.status()) {
            case PASSED -> Classes.fromJar(Base64.getDecoder().decode(reply.text()));
            case TIME_LIMIT, MEMORY_LIMIT ->
                throw new RejectedException(Status.NOT_COMPILED, "is too much for the compiler, which " + reply.text());
            case EXITED -> throw new IOException("the compiler " + reply.text());
            default -> throw new RejectedException(reply.status(), reply.text());
        };
    }

    private CallResult ask(List<String> request) throws IOException {
        atOnce.acquireUninterruptibly();
        try {
            Idle warm = idle.pollFirst();
            ChildJvm jvm = warm != null && warm.jvm.isAlive()
                    ? warm.jvm
                    : new ChildJvm(CompilerMain.class, Stream.of(SharedApi.location(ClassReader.class)), limits);
            CallResult reply = jvm.ask(request);
            if (reply.isLast()) {
                jvm.close();
            } else {
                Idle waiting = new Idle(jvm, System.nanoTime());
                idle.addFirst(waiting);
                CompletableFuture.delayedExecutor(IDLE_MINUTES, TimeUnit.MINUTES, Runnable::run)
                        .execute(() -> retire(waiting));
            }
            return reply;
        } finally {
            atOnce.release();
        }
    }

    private void retire(Idle waiting) {
        if (idle.remove(waiting)) {
            waiting.jvm.close();
        }
    }
}
