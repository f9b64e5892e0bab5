package dev.plyboard.engine.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.Settings;
import dev.plyboard.engine.text.Blame;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Method;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The program in a submission's own JVM. It reads a case a line, calls the student's method, and writes a reply a
 * line. The student's code gets other streams, so that nothing that it prints or reads touches this exchange.
 */
final class SubmissionMain {
    /** Begins every reply. The JVM itself may write to the same pipe. */
    static final String REPLY = "plyboard-reply ";

    private static final String GAME = "game";
    private static final int PRINT_KEPT = 1000;
    private static final long WATCH_MILLIS = 50;

    private final PrintStream replies = new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8);
    private final Thread student = Thread.currentThread();
    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private long printed;
    private volatile boolean calling;

    private SubmissionMain() {}

    /** Takes the seconds allowed, and then the words of {@link #forMethod} or {@link #forGame}. */
    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        Class<?> type = Class.forName(arguments[2], false, SubmissionMain.class.getClassLoader());
        String detail = URLDecoder.decode(arguments[3], UTF_8);
        Function<String, CallResult> student;
        if (arguments[1].equals(GAME)) {
            student = new GameAnswers(type, WorkshopJson.read(detail, Settings.class))::to;
        } else {
            Method method = Stream.of(type.getDeclaredMethods())
                    .filter(candidate -> candidate.toString().equals(detail))
                    .findFirst()
                    .orElseThrow();
            student = given -> CallResult.of(method, given);
        }
        new SubmissionMain()
                .serve(
                        student,
                        new SubmissionLimits(Integer.parseInt(arguments[0]), SubmissionLimits.USUAL.megabytes()));
    }

    /** Names a method, apart from its overloads, in words that any command line can carry. */
    static List<String> forMethod(Method method) {
        return List.of("method", method.getDeclaringClass().getName(), URLEncoder.encode(method.toString(), UTF_8));
    }

    static List<String> forGame(String className, Settings settings) {
        return List.of(GAME, className, URLEncoder.encode(WorkshopJson.write(settings), UTF_8));
    }

    private void serve(Function<String, CallResult> answers, SubmissionLimits allowance) throws IOException {
        BufferedReader cases = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(new Printed(), false, UTF_8));
        System.setErr(new PrintStream(new Printed(), false, UTF_8));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(Status.EXITED, "called System.exit")));
        Thread watch = new Thread(() -> watch(allowance));
        watch.setDaemon(true);
        watch.start();
        for (String given = cases.readLine(); given != null; given = cases.readLine()) {
            calling = true;
            CallResult reply = answers.apply(given);
            calling = false;
            send(reply);
        }
        // The student's own threads must not keep this JVM alive.
        Runtime.getRuntime().halt(0);
    }

    /** The clock runs only during a call, since the grader may take its own time between two. */
    private void watch(SubmissionLimits allowance) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long allowed = threads.getThreadCpuTime(student.getId()) + TimeUnit.SECONDS.toNanos(allowance.seconds());
        long waited = 0;
        while (waited < allowance.patience().toNanos()) {
            if (threads.getThreadCpuTime(student.getId()) > allowed) {
                stop(Status.TIME_LIMIT, "was still running after " + allowance.seconds() + " s");
            }
            long before = System.nanoTime();
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(WATCH_MILLIS));
            waited += calling ? System.nanoTime() - before : 0;
        }
        stop(Status.TIME_LIMIT, "had not finished after " + allowance.patience().toSeconds() + " s on the clock");
    }

    private void stop(Status status, String what) {
        send(CallResult.trouble(status, what + Blame.place(List.of(student.getStackTrace()))));
        Runtime.getRuntime().halt(0);
    }

    private synchronized void send(CallResult reply) {
        replies.print("\n" + REPLY + new CallResult(reply.status(), reply.text(), kept.toString(UTF_8)).write() + "\n");
        replies.flush();
        kept.reset();
    }

    private synchronized void keep(byte[] bytes, int from, int length) {
        kept.write(bytes, from, Math.min(length, PRINT_KEPT - kept.size()));
        printed += length;
        if (printed > SubmissionLimits.MEGABYTES_PRINTED << 20) {
            stop(Status.OUTPUT_LIMIT, "printed more than " + SubmissionLimits.MEGABYTES_PRINTED + " MB");
        }
    }

    private final class Printed extends OutputStream {
        @Override
        public void write(int value) {
            keep(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) {
            keep(bytes, from, length);
        }
    }
}
