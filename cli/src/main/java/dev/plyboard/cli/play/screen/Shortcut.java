package dev.plyboard.cli.play.screen;

import dev.plyboard.cli.fullscreen.Frame;
import dev.plyboard.cli.fullscreen.Key;
import dev.plyboard.cli.fullscreen.StyledText;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;

/** The words that have a key, as the screen's last row lists them. */
enum Shortcut {
    HELP("F1", Key.function(1)),
    HINT("F2", Key.function(2)),
    UNDO("F3", Key.function(3)),
    FLIP("F4", Key.function(4)),
    DRAW("F5", Key.function(5)),
    RESIGN("F6", Key.function(6)),
    BACK("PgUp", Key.of(Key.Kind.PAGE_UP)),
    NEXT("PgDn", Key.of(Key.Kind.PAGE_DOWN)),
    QUIT("^D", Key.of(Key.Kind.LEAVE));

    static final String KEYS = """
            Arrows move the cursor, and Enter or Space picks or places; so does a click.
            Tab goes to the next legal cell or button, or completes what you have typed.
            Esc, or the right button, lets go of a piece or takes back part of a move.
            PgUp, PgDn, Home, End and the wheel look through the game.
            """;

    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // A key is a record of plain values.
    private final Key key;

    Shortcut(String label, Key key) {
        this.label = label;
        this.key = key;
    }

    static Optional<Shortcut> of(Key pressed) {
        return Stream.of(values())
                .filter(shortcut -> shortcut.key.equals(pressed))
                .findFirst();
    }

    /** Draws the row, in which a click is as good as the key. */
    static void drawOn(Frame frame, int row, Consumer<Key> press) {
        int column = 0;
        for (Shortcut shortcut : values()) {
            AttributedString text = StyledText.join(
                    StyledText.of(shortcut.label, StyledText.STRONG),
                    StyledText.of(" " + shortcut.word(), StyledText.QUIET));
            if (column + text.length() <= frame.width()) {
                frame.put(column, row, text, hit -> press.accept(shortcut.key));
            }
            column += text.length() + 1;
        }
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
