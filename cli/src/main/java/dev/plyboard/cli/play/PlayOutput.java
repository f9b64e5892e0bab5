package dev.plyboard.cli.play;

import com.google.common.base.Throwables;
import dev.plyboard.cli.board.TerminalBoard;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.console.Style;
import dev.plyboard.cli.options.GlobalOptions;
import dev.plyboard.engine.scene.Scene;
import jakarta.inject.Inject;
import java.util.function.Supplier;

/** What the game says. Under {@code --json} the reports go to standard output, and the words to standard error. */
final class PlayOutput implements GameOutput {
    private final Console console;
    private final GlobalOptions globals;
    private final TerminalBoard board;
    private String lastSaid = "";

    @Inject
    PlayOutput(Console console, GlobalOptions globals, TerminalBoard board) {
        this.console = console;
        this.globals = globals;
        this.board = board;
    }

    @Override
    public void say(String text) {
        lastSaid = text;
        console.say(text);
    }

    @Override
    public void say(Style style, String text) {
        lastSaid = text;
        console.say(style, text);
    }

    @Override
    public boolean hasJustSaid(String text) {
        return lastSaid.equals(text);
    }

    @Override
    public void draw(Scene scene) {
        if (!console.wantsJson()) {
            lastSaid = "";
            console.out().println("\n" + board.draw(scene));
        }
    }

    /** Wipes a terminal's screen, and the lines that have scrolled off it. */
    @Override
    public void clear() {
        console.out().print("\033[H\033[2J\033[3J");
        console.out().flush();
    }

    @Override
    public void report(Supplier<Fields> report) {
        if (console.wantsJson()) {
            console.print(report.get());
        }
    }

    @Override
    public void alarm(String message, Throwable cause) {
        console.error(message
                + (globals.debug()
                        ? "\n" + Throwables.getStackTraceAsString(cause).strip()
                        : ""));
    }

    @Override
    public boolean isInPlace() {
        return false;
    }

    boolean isColourful() {
        return console.colourful();
    }

    /** Whether a person is typing, and not a script. */
    boolean isHeard() {
        return console.screen().interactive() && !console.wantsJson();
    }
}
