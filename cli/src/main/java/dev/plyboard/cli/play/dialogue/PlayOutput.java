package dev.plyboard.cli.play.dialogue;

import dev.plyboard.cli.board.TerminalBoard;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.console.Style;
import dev.plyboard.cli.play.game.GameOutput;
import dev.plyboard.engine.scene.Scene;
import java.util.function.Supplier;

/** What a game says in the dialogue. Under {@code --json} the reports go to standard output, and the words to standard error. */
public final class PlayOutput implements GameOutput {
    private final Console console;
    private String lastSaid = "";

    public PlayOutput(Console console) {
        this.console = console;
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
            TerminalBoard.printApart(scene, console);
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
        console.report(report);
    }

    @Override
    public void alarm(String message, Throwable cause) {
        console.error(message, cause);
    }

    @Override
    public boolean isInPlace() {
        return false;
    }
}
