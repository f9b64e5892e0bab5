package dev.plyboard.cli.console;

import dev.plyboard.engine.text.PlainText;
import java.time.Clock;
import java.util.Locale;

/** A line on standard error that tells how far long work has come. It shows only on a terminal, and not at once. */
public final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 24;

    private static final long PATIENCE_MILLIS = 500;
    private static final long REDRAW_MILLIS = 100;

    private final Console console;
    private final Clock clock;
    private final String label;
    private final long total;
    private final long started;
    private long nextDraw;
    private boolean visible;

    ProgressBar(Console console, Clock clock, String label, long total) {
        this.console = console;
        this.clock = clock;
        this.label = label;
        this.total = total;
        started = clock.millis();
        nextDraw = started + PATIENCE_MILLIS;
    }

    /** Says how much of the total is done, with a few words to show beside the bar. Any thread may call this. */
    public void update(long done, String note) {
        draw(total <= 0 ? 0 : Math.min(1, (double) done / total), note);
    }

    /** The same for work that tells its share, from 0 to 1. */
    public void update(double share) {
        draw(Math.min(1, share), "");
    }

    private synchronized void draw(double share, String note) {
        if (!console.screen().showsProgress() || clock.millis() < nextDraw) {
            return;
        }
        long now = clock.millis();
        nextDraw = now + REDRAW_MILLIS;

        int filled = (int) (share * WIDTH);
        long secondsLeft = share == 0 ? 0 : Math.round((now - started) * (1 - share) / share / 1000);
        String left = share == 0 ? "" : String.format(Locale.ROOT, "%d:%02d left", secondsLeft / 60, secondsLeft % 60);
        String line = PlainText.line(String.format(
                Locale.ROOT,
                "%s [%s%s] %3d%% %s  %s",
                label,
                "#".repeat(filled),
                "-".repeat(WIDTH - filled),
                (int) (share * 100),
                left,
                note));
        console.err().print("\r" + line.substring(0, Math.min(line.length(), Columns.SCREEN)) + "\033[K");
        console.err().flush();
        visible = true;
    }

    /** Wipes the bar, so that a line can be printed. The next update brings it back. */
    public synchronized void clear() {
        if (visible) {
            console.err().print("\r\033[K");
            console.err().flush();
            visible = false;
        }
    }

    @Override
    public void close() {
        clear();
    }
}
