package dev.plyboard.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Throwables;
import com.google.errorprone.annotations.FormatMethod;
import dev.plyboard.engine.text.PlainText;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.time.Clock;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The standard streams, in UTF-8, and what the other end of them can show. */
public final class Console {
    private final InputStream in;
    private final WatchedStream bytesOut;
    private final WatchedStream bytesErr;
    private final PrintWriter out;
    private final PrintWriter err;
    private final Screen screen;
    private volatile boolean json;
    private volatile boolean debug;
    private volatile @Nullable Consumer<String> diversion;

    public Console(InputStream in, OutputStream out, OutputStream err, Screen screen) {
        this.in = in;
        this.bytesOut = new WatchedStream(out);
        this.bytesErr = new WatchedStream(err);
        this.out = new PrintWriter(bytesOut, true, UTF_8);
        this.err = new PrintWriter(bytesErr, true, UTF_8);
        this.screen = screen;
    }

    /** The process's own streams. From here on what a plugin prints goes to standard error, and spoils no JSON. */
    public static Console system(Environment environment) {
        System.setOut(System.err);
        return new Console(
                System.in,
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                Screen.detect(environment));
    }

    public InputStream in() {
        return in;
    }

    /** Standard output as it is, flushed at each {@code println}. Users' text goes through {@link #say}. */
    public PrintWriter out() {
        return out;
    }

    public PrintWriter err() {
        return err;
    }

    /** Says whether {@code --json} and {@code --debug} were given. */
    public void setUp(boolean json, boolean debug) {
        this.json = json;
        this.debug = debug;
    }

    /** Whether a person is typing, and not a script. */
    public boolean isHeard() {
        return screen.interactive() && !json;
    }

    public boolean wantsJson() {
        return json;
    }

    /** Prints a JSON object on one line of standard output. */
    public void print(Fields fields) {
        out.println(fields.line());
    }

    /** The same, only under {@code --json}, and beside any words. */
    public void report(Supplier<Fields> fields) {
        if (json) {
            print(fields.get());
        }
    }

    /** Where words for a person go: standard output, unless that is kept for JSON. */
    public PrintWriter words() {
        return json ? err : out;
    }

    /** Prints words for a person. Users' text among them cannot steer the terminal. */
    public void say(String text) {
        words().println(PlainText.lines(text));
    }

    public void say(Style style, String text) {
        words().println(styled(style, PlainText.lines(text)));
    }

    /** The same on one line, whatever line breaks the values hold. */
    @FormatMethod
    public void line(String format, Object... values) {
        say(PlainText.line(String.format(Locale.ROOT, format, values)));
    }

    /** The same, broken into lines that fit a usual terminal. */
    public void paragraph(String text) {
        PlainText.wrap(text, Columns.SCREEN).forEach(this::say);
    }

    public ProgressBar progress(String label, long total) {
        return new ProgressBar(this, Clock.systemUTC(), label, total);
    }

    public Screen screen() {
        return screen;
    }

    /** Whether standard output takes colour and Unicode. */
    public boolean colourful() {
        return screen.colourful();
    }

    /** The text in a style, where the words for a person show styles. */
    public String styled(Style style, String text) {
        return colourful() && !json ? style.apply(text) : text;
    }

    public void warn(String message) {
        complain("warning: " + PlainText.lines(message));
    }

    public void error(String message) {
        complain("plyboard: " + PlainText.lines(message));
    }

    /** An error that the command outlives. Under {@code --debug} it has its stack trace. */
    public void error(String message, Throwable cause) {
        error(message + (debug ? "\n" + Throwables.getStackTraceAsString(cause).strip() : ""));
    }

    /** Hands warnings and errors to somebody who has the whole screen, or with null prints them again. */
    public void divert(@Nullable Consumer<String> taker) {
        diversion = taker;
    }

    private void complain(String line) {
        out.flush();
        Objects.<Consumer<String>>requireNonNullElse(diversion, err::println).accept(line);
    }

    /** For whoever tidies the terminal after a signal. The command runs on until the process ends, but prints no more. */
    public void silenceOtherThreads() {
        bytesOut.keepForThisThread();
        bytesErr.keepForThisThread();
    }

    /** Why output was lost, as on a full disk. A reader that has seen enough and left, as {@code head} does, is no loss. */
    public Optional<String> loss() {
        out.flush();
        return bytesOut.loss();
    }

    public void flush() {
        out.flush();
        err.flush();
    }
}
