package dev.plyboard.cli.play.game;

import dev.plyboard.cli.console.Columns;
import dev.plyboard.engine.text.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What can be typed in a game, other than a move. */
public enum Word {
    MOVES("", "list the legal moves"),
    HINT("", "ask the computer for a move"),
    ESTIMATE("", "shade the board by who is expected to own each point"),
    WHY("MOVE", "watch the rules decide a move; add 'step N' or 'all' for boards and code"),
    UNDO("", "take back your last move"),
    REDO("", "play it again"),
    DRAW("", "agree to a draw, unless the computer declines"),
    RESIGN("", "give up the game"),
    TOGGLE("CELL...", "in a count: turn a group dead or alive; the cell alone will do"),
    AGREE("", "in a count: accept it"),
    RESUME("", "in a count: go back to play"),
    BACK("[N]", "look at an earlier position"),
    NEXT("[N]", "look at a later position"),
    GOTO("N|start|end", "look at the position after move N"),
    VARIATION("[N]", "list the continuations from here, or enter one"),
    COMMENT("[TEXT]", "read the comment here, or add a line to it; 'comment -' removes it"),
    HISTORY("", "list the moves so far"),
    CONTINUE("", "let the computer play on from here"),
    FLIP("", "turn the board round"),
    BOARD("", "draw the board again, with its position as text"),
    SAVE("FILE", "write the game, in the format that the extension names"),
    HELP("", "show this list"),
    QUIT("", "leave; so does 0");

    private final String argument;
    private final String meaning;

    Word(String argument, String meaning) {
        this.argument = argument;
        this.meaning = meaning;
    }

    public static Optional<Word> named(String typed) {
        String name = Spelling.normalise(typed);
        return switch (name) {
            case "0", "exit" -> Optional.of(QUIT);
            case "?" -> Optional.of(HELP);
            case "variations" -> Optional.of(VARIATION);
            default ->
                Stream.of(values()).filter(word -> word.spelling().equals(name)).findFirst();
        };
    }

    static List<String> spellings() {
        return Stream.of(values()).map(Word::spelling).toList();
    }

    static String help() {
        Columns rows = new Columns();
        Stream.of(values()).forEach(word -> rows.row(word.usage(), word.meaning));
        return String.join("\n", rows.wrapped()) + "\nWhere a word is also a move, put a slash before it: /quit.";
    }

    /** Whether the word may be followed by this text, or by none. */
    boolean accepts(String rest) {
        return rest.isEmpty() ? argument.isEmpty() || argument.startsWith("[") : !argument.isEmpty();
    }

    String usage() {
        return (spelling() + " " + argument).strip();
    }

    private String spelling() {
        return name().toLowerCase(Locale.ROOT);
    }
}
