package dev.plyboard.cli.play;

import dev.plyboard.cli.Cli;
import dev.plyboard.cli.console.Screen;
import dev.plyboard.cli.fullscreen.Frame;
import dev.plyboard.cli.fullscreen.FullScreen;
import dev.plyboard.cli.fullscreen.Key;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A full screen with a person at it, who does as a script says. Time passes only while they wait. */
final class ScriptedScreen implements FullScreen {
    private static final int MOST_WAITS = 6000;

    private final Deque<Supplier<Optional<Key>>> script = new ArrayDeque<>();
    private final List<Frame> seen = new ArrayList<>();
    private Frame frame = new Frame(0, 0);
    private int columns = 80;
    private int rows = 24;
    private final AtomicLong now = new AtomicLong();
    private int waits;
    private String parting = "";

    /** Keys by name, such as "up enter f4". */
    ScriptedScreen keys(String names) {
        for (String name : names.toUpperCase(Locale.ROOT).split(" ")) {
            Key key = name.matches("F\\d") ? Key.function(name.charAt(1) - '0') : Key.of(Key.Kind.valueOf(name));
            script.add(() -> Optional.of(key));
        }
        return this;
    }

    ScriptedScreen letters(String text) {
        text.codePoints().forEach(letter -> script.add(() -> Optional.of(Key.typed(letter))));
        return this;
    }

    ScriptedScreen lines(String... lines) {
        Stream.of(lines).forEach(line -> letters(line).keys("enter"));
        return this;
    }

    /** Clicks where a text first stands. */
    ScriptedScreen click(String text) {
        script.add(() -> IntStream.range(0, frame.height())
                .filter(row -> frame.row(row).toString().contains(text))
                .mapToObj(row -> Key.click(frame.row(row).toString().indexOf(text), row))
                .findFirst());
        return this;
    }

    ScriptedScreen pause(long millis) {
        return then(() -> now.addAndGet(millis));
    }

    /** Waits for a program. */
    ScriptedScreen await(String text) {
        script.add(new Supplier<>() {
            @Override
            public Optional<Key> get() {
                if (!frame.toString().contains(text) && waits++ < MOST_WAITS) {
                    now.addAndGet(10);
                    LockSupport.parkNanos(5_000_000);
                    script.addFirst(this);
                }
                return Optional.empty();
            }
        });
        return this;
    }

    ScriptedScreen resize(int newColumns, int newRows) {
        return then(() -> {
            columns = newColumns;
            rows = newRows;
        });
    }

    /** Remembers the frame, for {@link #seen}. */
    ScriptedScreen look() {
        return then(() -> seen.add(frame));
    }

    ScriptedScreen then(Runnable action) {
        script.add(() -> {
            action.run();
            return Optional.empty();
        });
        return this;
    }

    String seen(int index) {
        return seen.get(index).toString();
    }

    List<Frame> seen() {
        return seen;
    }

    String last() {
        return frame.toString();
    }

    String parting() {
        return parting;
    }

    /** Runs {@code play} with these arguments, on a terminal with no colour. The input ends with the script. */
    ScriptedScreen play(Cli cli, String arguments) {
        Cli.Result result =
                run(cli.screen().interactive() ? cli : cli.on(new Screen(true, false, false, true)), arguments);
        if (result.exit() != 0) {
            throw new AssertionError(result + "\n" + frame);
        }
        return this;
    }

    /** The same on any screen, with more arguments that may hold spaces. */
    Cli.Result run(Cli cli, String arguments, String... more) {
        return cli.with(FullScreen.class, this)
                .with(Clock.class, new StoppedClock())
                .run(Stream.concat(Stream.of(("play " + arguments).split(" ")), Stream.of(more))
                        .toArray(String[]::new));
    }

    @Override
    public void holdWarnings() {}

    @Override
    public List<String> warnings() {
        return List.of();
    }

    @Override
    public Frame blank() {
        return new Frame(columns, rows);
    }

    @Override
    public void show(Frame next) {
        frame = next;
    }

    @Override
    public Optional<Key> read(long millis) {
        return script.isEmpty()
                ? Optional.of(Key.of(Key.Kind.END_OF_INPUT))
                : script.remove().get();
    }

    @Override
    public void setParting(String text) {
        parting = text;
    }

    @Override
    public void close() {}

    private final class StoppedClock extends Clock {
        @Override
        public ZoneId getZone() {
            return ZoneOffset.UTC;
        }

        @Override
        public Clock withZone(ZoneId zone) {
            return this;
        }

        @Override
        public Instant instant() {
            return Instant.ofEpochMilli(now.get());
        }
    }
}
