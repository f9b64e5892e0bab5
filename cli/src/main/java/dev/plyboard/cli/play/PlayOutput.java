package dev.plyboard.cli.play;

import dev.plyboard.cli.board.TerminalBoard;
import dev.plyboard.cli.console.Columns;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.console.Style;
import dev.plyboard.cli.options.GlobalOptions;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.text.PlainText;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Supplier;

/** What the game says. Under {@code --json} the reports go to standard output, and the words to standard error. */
final class PlayOutput {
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

    void say(String text) {
        lastSaid = text;
        console.say(text);
    }

    void say(Style style, String text) {
        lastSaid = text;
        console.say(style, text);
    }

    /** Items one space apart, on as many lines as they need. */
    void sayAll(List<String> items) {
        PlainText.wrap(items, Columns.SCREEN).forEach(this::say);
    }

    boolean hasJustSaid(String text) {
        return lastSaid.equals(text);
    }

    void draw(Scene scene) {
        if (!console.wantsJson()) {
            lastSaid = "";
            console.out().println("\n" + board.draw(scene));
        }
    }

    /** Wipes a terminal's screen, and the lines that have scrolled off it. */
    void clear() {
        console.out().print("\033[H\033[2J\033[3J");
        console.out().flush();
    }

    void report(Supplier<Fields> report) {
        if (console.wantsJson()) {
            console.print(report.get());
        }
    }

    /** Something that went wrong outside the dialogue, such as a fault in a plugin. */
    void alarm(String message, Throwable cause) {
        console.error(message);
        if (globals.debug()) {
            cause.printStackTrace(console.err());
        }
    }

    /** Whether a person is typing, and not a script. */
    boolean isHeard() {
        return console.screen().interactive() && !console.wantsJson();
    }
}
