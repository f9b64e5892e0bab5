package dev.plyboard.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.ChildJvm;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jline.utils.ScreenTerminal;

/** The program on a real pseudo-terminal of 80 by 24, which util-linux's {@code script} makes, and an emulator reads. */
final class PseudoTerminal implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final ScreenTerminal screen = new ScreenTerminal(80, 24);
    private final StringWriter sent = new StringWriter();
    private final Process script;

    PseudoTerminal(Path home, String... arguments) throws IOException {
        if (!System.getProperty("os.name").equals("Linux")) {
            Needs.missing("only util-linux's script makes a pseudo-terminal this way");
        }
        ProcessBuilder builder = ChildJvm.of(home, entry -> true, arguments);
        String program = builder.command().stream()
                .map(word -> "'" + word.replace("'", "'\\''") + "'")
                .collect(Collectors.joining(" "));
        String session = "stty rows 24 cols 80; trap : INT; before=$(stty -g); " + program
                + "; code=$?; [ $before = $(stty -g) ] && echo restored || echo spoilt; echo exit $code.";
        // A build that runs in the background hands down an ignored SIGINT.
        builder.command(
                Needs.program("env").toString(),
                "--default-signal=INT",
                Needs.program("script").toString(),
                "-qc",
                session,
                "/dev/null");
        builder.environment()
                .putAll(Map.of("SHELL", Needs.program("sh").toString(), "TERM", "xterm-256color", "NO_COLOR", "1"));
        script = builder.start();
        Thread reader = new Thread(this::read);
        reader.setDaemon(true);
        reader.start();
    }

    /** Waits for a text, and then presses some keys. */
    PseudoTerminal on(String text, String keys) throws IOException, InterruptedException {
        await(text);
        script.getOutputStream().write(keys.getBytes(UTF_8));
        script.getOutputStream().flush();
        return this;
    }

    /** The screen, once a text is on it. */
    String await(String text) throws InterruptedException {
        long end = System.nanoTime() + PATIENCE.toNanos();
        while (!screen.toString().contains(text) && System.nanoTime() < end) {
            Thread.sleep(10);
        }
        assertThat(screen.toString()).contains(text);
        return screen.toString();
    }

    /** Sends the program SIGTERM. */
    void terminate() {
        script.descendants()
                .filter(process -> process.info().command().orElse("").endsWith("java"))
                .forEach(ProcessHandle::destroy);
    }

    /** Whether the first character of a text is drawn in bold. */
    boolean isBold(String text) {
        List<String> rows = screen.toString().lines().toList();
        int row = IntStream.range(0, rows.size())
                .filter(index -> rows.get(index).contains(text))
                .findFirst()
                .orElseThrow();
        long[] cells = new long[80 * 24];
        screen.dump(cells, new int[2]);
        return ScreenTerminal.cellBold(cells[80 * row + rows.get(row).indexOf(text)]);
    }

    /** All that the program has written. */
    String sent() {
        return sent.toString();
    }

    @Override
    public void close() {
        script.descendants().forEach(ProcessHandle::destroyForcibly);
        script.destroyForcibly();
    }

    private void read() {
        char[] buffer = new char[8192];
        try (Reader in = new InputStreamReader(script.getInputStream(), UTF_8)) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                sent.write(buffer, 0, count);
                screen.write(new String(buffer, 0, count));
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }
}
