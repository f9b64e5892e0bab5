package dev.plyboard.cli.board;

import dev.plyboard.api.view.View.Surface;
import dev.plyboard.cli.console.Console;
import dev.plyboard.engine.scene.Scene;
import java.util.ArrayList;
import java.util.List;

/** Draws a scene for standard output: in colour on a terminal, else in plain ASCII. */
public final class TerminalBoard {
    private static final int USUAL_WIDTH = 80;
    private static final String GUTTER = "  ";

    private TerminalBoard() {}

    /** Prints a board, with its counters and the key to its marks. */
    public static void print(Scene scene, Console console) {
        console.out().println(draw(scene, console.colourful()));
    }

    /** The same under an empty line, for a board that follows words. */
    public static void printApart(Scene scene, Console console) {
        console.out().println();
        print(scene, console);
    }

    static String draw(Scene scene, boolean colourful) {
        BoardStyle style = scene.view().surface() == Surface.TEXT
                ? BoardStyle.LETTERS
                : colourful ? BoardStyle.COLOUR : BoardStyle.PLAIN;
        CharacterGrid board = new BoardDrawing(scene, style).draw();
        CharacterGrid legend = new Legend(scene, style).draw();
        List<String> lines = new ArrayList<>(board.lines(style));
        List<String> notes = legend.lines(style);
        boolean beside = style == BoardStyle.COLOUR
                && notes.size() <= lines.size()
                && board.width() + GUTTER.length() + legend.width() <= USUAL_WIDTH;
        for (int row = 0; row < notes.size(); row++) {
            if (beside) {
                lines.set(row, lines.get(row) + GUTTER + notes.get(row));
            } else {
                lines.add(notes.get(row));
            }
        }
        return String.join("\n", lines);
    }
}
