package dev.plyboard.cli.fullscreen;

import dev.plyboard.cli.fullscreen.Key.Kind;
import dev.plyboard.cli.prompt.CancelledException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.utils.NonBlockingReader;

/** Turns what a terminal sends into keys. A sequence that it does not know is read whole, and so types nothing. */
record KeyReader(NonBlockingReader in) {
    private static final int ESCAPE = 27;

    /** How long the rest of a sequence may take, before Escape counts as a key of its own. */
    private static final long PATIENCE = 80;

    private static final int LONGEST_SEQUENCE = 32;
    private static final Pattern MOUSE = Pattern.compile("<(\\d{1,3});(\\d{1,5});(\\d{1,5})M");

    /** F1 to F10, as xterm and its kin send them, and as the others do. */
    private static final List<String> FUNCTIONS = List.of(
            "P|11~|\\[A", "Q|12~|\\[B", "R|13~|\\[C", "S|14~|\\[D", "15~|\\[E", "17~", "18~", "19~", "20~", "21~");

    Optional<Key> next(long millis) {
        try {
            int first = in.read(millis);
            return first == NonBlockingReader.READ_EXPIRED ? Optional.empty() : Optional.of(keyFrom(first));
        } catch (IOException hungUp) {
            return Optional.of(Key.of(Kind.END_OF_INPUT));
        }
    }

    private Key keyFrom(int first) throws IOException {
        return switch (first) {
            case NonBlockingReader.EOF -> Key.of(Kind.END_OF_INPUT);
            case ESCAPE -> afterEscape();
            case '\r', '\n' -> Key.of(Kind.ENTER);
            case '\t' -> Key.of(Kind.TAB);
            case '\b', 127 -> Key.of(Kind.BACKSPACE);
            case 'A' - '@' -> Key.of(Kind.HOME);
            case 'C' - '@' -> throw new CancelledException();
            case 'D' - '@' -> Key.of(Kind.LEAVE);
            case 'E' - '@' -> Key.of(Kind.END);
            case 'U' - '@' -> Key.of(Kind.ERASE_LINE);
            case 'W' - '@' -> Key.of(Kind.ERASE_WORD);
            default -> {
                int character = Character.isHighSurrogate((char) first)
                        ? Character.toCodePoint((char) first, (char) in.read(PATIENCE))
                        : first;
                yield Character.isISOControl(character) ? Key.of(Kind.OTHER) : Key.typed(character);
            }
        };
    }

    private Key afterEscape() throws IOException {
        int second = in.peek(PATIENCE);
        if (second != '[' && second != 'O') {
            return Key.of(Kind.ESCAPE);
        }
        in.read();
        StringBuilder rest = new StringBuilder();
        int next;
        do {
            next = in.read(PATIENCE);
            rest.append((char) next);
        } while (next >= 0 && (next < '@' || next == '[') && rest.length() < LONGEST_SEQUENCE);
        if (second == '[' && rest.toString().equals("M")) {
            // An older terminal reports the mouse in three characters.
            int button = in.read(PATIENCE) - ' ';
            return mouse(button, in.read(PATIENCE) - ' ', in.read(PATIENCE) - ' ');
        }
        return named(rest.toString());
    }

    private static Key named(String sequence) {
        Matcher mouse = MOUSE.matcher(sequence);
        if (mouse.matches()) {
            return mouse(
                    Integer.parseInt(mouse.group(1)),
                    Integer.parseInt(mouse.group(2)),
                    Integer.parseInt(mouse.group(3)));
        }
        for (int index = 0; index < FUNCTIONS.size(); index++) {
            if (sequence.matches(FUNCTIONS.get(index))) {
                return Key.function(index + 1);
            }
        }
        return Key.of(
                switch (sequence.replaceFirst("^1;\\d+", "")) {
                    case "A" -> Kind.UP;
                    case "B" -> Kind.DOWN;
                    case "C" -> Kind.RIGHT;
                    case "D" -> Kind.LEFT;
                    case "H", "1~", "7~" -> Kind.HOME;
                    case "F", "4~", "8~" -> Kind.END;
                    case "M" -> Kind.ENTER;
                    case "Z" -> Kind.BACK_TAB;
                    case "3~" -> Kind.DELETE;
                    case "5~" -> Kind.PAGE_UP;
                    case "6~" -> Kind.PAGE_DOWN;
                    default -> Kind.OTHER;
                });
    }

    private static Key mouse(int button, int column, int row) {
        return switch (button) {
            case 0 -> Key.click(column - 1, row - 1);
            case 2 -> Key.of(Kind.ESCAPE);
            case 64 -> Key.of(Kind.WHEEL_UP);
            case 65 -> Key.of(Kind.WHEEL_DOWN);
            default -> Key.of(Kind.OTHER);
        };
    }
}
