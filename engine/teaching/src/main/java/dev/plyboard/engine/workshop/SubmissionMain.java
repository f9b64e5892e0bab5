package dev.plyboard.engine.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.Settings;
import dev.plyboard.engine.compiler.Classes;
import dev.plyboard.engine.compiler.SharedApi;
import dev.plyboard.engine.text.Blame;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The program in a submission's own JVM. It takes the student's classes, and then answers one case after another. Those
 * classes have a loader of their own, which finds no game of Plyboard's even where one jar holds them all.
 */
final class SubmissionMain {
    private static final String GAME = "game";
    private static final String LOADER = "submission";
    private static final int PRINT_KEPT = 1000;

    private final ParentPipe parent;
    private final Thread student = Thread.currentThread();
    private final Printed printed = new Printed();

    private SubmissionMain(ParentPipe parent) {
        this.parent = parent;
    }

    public static void main(String[] arguments) throws IOException {
        new SubmissionMain(new ParentPipe(arguments)).serve();
    }

    /** Names a method, apart from its overloads. */
    static List<String> forMethod(Method method) {
        return List.of("method", method.getDeclaringClass().getName(), method.toString());
    }

    static List<String> forGame(String className, Settings settings) {
        return List.of(GAME, className, WorkshopJson.write(settings));
    }

    private void serve() throws IOException {
        ClassLoader loader = Classes.fromJar(
                        Base64.getDecoder().decode(parent.next().get(0)))
                .loader(LOADER, SharedApi.ENGINE.loader());
        loader.setDefaultAssertionStatus(true);
        System.setOut(new PrintStream(printed, false, UTF_8));
        System.setErr(System.out);
        parent.watch(() -> flooded().or(parent::overtime).map(this::placed));
        Function<String, CallResult> answers = load(loader, parent.next());
        while (true) {
            CallResult reply = answer(answers, parent.next().get(0));
            parent.send(withPrinted(flooded().orElse(reply)));
        }
    }

    /** A class that cannot be initialised gives that as its answer to every case. */
    private static Function<String, CallResult> load(ClassLoader loader, List<String> subject) {
        try {
            Class<?> type = Class.forName(subject.get(1), true, loader);
            if (subject.get(0).equals(GAME)) {
                return new GameAnswers(type, WorkshopJson.read(subject.get(2), Settings.class))::to;
            }
            Method method = Stream.of(type.getDeclaredMethods())
                    .filter(candidate -> candidate.toString().equals(subject.get(2)))
                    .findFirst()
                    .orElseThrow();
            return given -> CallResult.of(method, ValueText.readAll(given));
        } catch (Throwable thrown) {
            return given -> CallResult.threw(thrown);
        }
    }

    private static CallResult answer(Function<String, CallResult> answers, String given) {
        try {
            return answers.apply(given);
        } catch (Throwable thrown) {
            // Even asking a student's exception for its message may throw.
            return CallResult.trouble(Status.THREW, "threw " + thrown.getClass().getSimpleName());
        }
    }

    private Optional<CallResult> flooded() {
        return printed.count() > SubmissionLimits.MEGABYTES_PRINTED << 20
                ? Optional.of(CallResult.trouble(
                        Status.OUTPUT_LIMIT, "printed more than " + SubmissionLimits.MEGABYTES_PRINTED + " MB"))
                : Optional.empty();
    }

    /** A limit, with the line that the student's code has come to. */
    private CallResult placed(CallResult limit) {
        List<StackTraceElement> own = Stream.of(student.getStackTrace())
                .filter(call -> LOADER.equals(call.getClassLoaderName()))
                .toList();
        return withPrinted(CallResult.trouble(limit.status(), limit.text() + Blame.place(own)));
    }

    private CallResult withPrinted(CallResult reply) {
        return new CallResult(reply.status(), reply.text(), printed.take());
    }

    /** Counts all that is printed, and keeps the start of it. */
    private static final class Printed extends OutputStream {
        private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
        private long count;

        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public synchronized void write(byte[] bytes, int from, int length) {
            kept.write(bytes, from, Math.min(length, PRINT_KEPT - kept.size()));
            count += length;
        }

        synchronized long count() {
            return count;
        }

        synchronized String take() {
            String text = kept.toString(UTF_8);
            kept.reset();
            return text;
        }
    }
}
