package dev.plyboard.cli.fullscreen;

import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.prompt.SystemTerminal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.jline.utils.ShutdownHooks;

/** The terminal of this process, in raw mode and on its second screen, which has no scrollback. */
public final class JLineScreen implements FullScreen {
    /** The second screen, no wrapping, and reports of the mouse's buttons in decimal. */
    private static final String TAKE = "\033[?1049h\033[?7l\033[?1000h\033[?1006h";

    /** The screen is wiped first, since not every terminal has a second one. */
    private static final String GIVE_BACK = "\033[?1006l\033[?1000l\033[?7h\033[0m\033[H\033[J\033[?1049l\033[?25h";

    private static final int USUAL_COLUMNS = 80;
    private static final int USUAL_ROWS = 24;

    private final Console console;
    private final Queue<String> warnings = new ConcurrentLinkedQueue<>();
    private final ShutdownHooks.Task onSignal = this::giveBackForGood;
    private final Map<AttributedStyle, String> codes = new HashMap<>();
    private final SystemTerminal terminal = new SystemTerminal();
    private boolean opened;
    private boolean taken;
    private String parting = "";

    private JLineScreen(Console console) {
        this.console = console;
    }

    public static FullScreen on(Console console) {
        return new JLineScreen(console);
    }

    @Override
    public void holdWarnings() {
        console.divert(warnings::add);
    }

    @Override
    public List<String> warnings() {
        return Stream.generate(warnings::poll).takeWhile(Objects::nonNull).toList();
    }

    @Override
    public Frame blank() {
        org.jline.terminal.Size size = terminal().getSize();
        return size.getColumns() > 0 && size.getRows() > 0
                ? new Frame(size.getColumns(), size.getRows())
                : new Frame(USUAL_COLUMNS, USUAL_ROWS);
    }

    /** Every row is written over, which also mends whatever a plugin has printed. */
    @Override
    public synchronized void show(Frame frame) {
        StringBuilder text = new StringBuilder("\033[?25l");
        for (int row = 0; row < frame.height(); row++) {
            AttributedString line = frame.row(row);
            text.append("\033[" + (row + 1) + ";1H");
            // JLine's own rendering would turn a board's lines into ASCII.
            for (int start = 0; start < line.length(); start = line.runLimit(start)) {
                text.append("\033[0;"
                                + codes.computeIfAbsent(
                                        line.styleAt(start),
                                        style -> style.toAnsi().strip()) + "m")
                        .append(line, start, line.runLimit(start));
            }
            text.append(line.columnLength() < frame.width() ? "\033[0m\033[K" : "\033[0m");
        }
        frame.caret().ifPresent(at -> text.append("\033[" + (at.row() + 1) + ";" + (at.column() + 1) + "H\033[?25h"));
        if (taken) {
            console.out().print(text);
            console.out().flush();
        }
    }

    @Override
    public Optional<Key> read(long millis) {
        return new KeyReader(terminal().reader()).next(millis);
    }

    @Override
    public synchronized void setParting(String text) {
        parting = text;
    }

    @Override
    public void close() {
        giveBack();
        if (opened) {
            opened = false;
            ShutdownHooks.remove(onSignal);
            terminal.close();
        }
    }

    private Terminal terminal() {
        if (!opened) {
            opened = true;
            ShutdownHooks.add(onSignal);
            take(terminal.get());
        }
        return terminal.get();
    }

    /** Ctrl-C stays a signal, so that it works while rules loop. Ctrl-Z would hand the shell a raw terminal. */
    private synchronized void take(Terminal held) {
        held.enterRawMode();
        Attributes raw = held.getAttributes();
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, true);
        raw.setControlChar(Attributes.ControlChar.VINTR, 'C' - '@');
        raw.setControlChar(Attributes.ControlChar.VSUSP, 0);
        raw.setControlChar(Attributes.ControlChar.VQUIT, 0);
        held.setAttributes(raw);
        taken = true;
        console.out().print(TAKE);
    }

    private synchronized void giveBackForGood() {
        console.silenceOtherThreads();
        giveBack();
    }

    private synchronized void giveBack() {
        if (taken) {
            taken = false;
            console.out().print(GIVE_BACK + (parting.isEmpty() ? "" : parting + "\n"));
            console.out().flush();
        }
        console.divert(null);
        warnings().forEach(console.err()::println);
    }
}
