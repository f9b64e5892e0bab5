package dev.plyboard.cli.fullscreen;

import com.google.common.base.Strings;
import java.util.List;
import org.jline.utils.AttributedString;

/** A line that is being typed. */
public final class TypedText {
    private static final int LONGEST = 4000;

    private String before = "";
    private String after = "";

    public String text() {
        return before + after;
    }

    public boolean isEmpty() {
        return text().isEmpty();
    }

    /** Gives the line, and starts the next. */
    public String take() {
        String text = text();
        before = "";
        after = "";
        return text;
    }

    /** Takes a key that edits, and says whether it was one. On an empty line only a character is. */
    public boolean edit(Key key) {
        if (isEmpty() && (key.kind() != Key.Kind.TEXT || key.text().isBlank())) {
            return false;
        }
        int back = before.isEmpty() ? 0 : before.offsetByCodePoints(before.length(), -1);
        int ahead = after.isEmpty() ? 0 : after.offsetByCodePoints(0, 1);
        switch (key.kind()) {
            case TEXT -> before += text().length() < LONGEST ? key.text() : "";
            case BACKSPACE -> before = before.substring(0, back);
            case DELETE, LEAVE -> after = after.substring(ahead);
            case ERASE_WORD ->
                before = before.substring(0, before.stripTrailing().lastIndexOf(' ') + 1);
            case ERASE_LINE, ESCAPE -> take();
            case LEFT -> moveTo(back);
            case RIGHT -> moveTo(before.length() + ahead);
            case HOME -> moveTo(0);
            case END -> moveTo(text().length());
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Adds as much as all the words share that the last one typed could become, and gives those words. */
    public List<String> complete(List<String> words) {
        int start = before.lastIndexOf(' ') + 1;
        String begun = before.substring(start);
        List<String> fitting = words.stream()
                .filter(word -> word.regionMatches(true, 0, begun, 0, begun.length()))
                .toList();
        fitting.stream()
                .reduce(Strings::commonPrefix)
                .filter(shared -> shared.length() >= begun.length())
                .ifPresent(shared -> before = before.substring(0, start) + shared);
        return fitting;
    }

    /** Writes the line after a question. Where both do not fit, their start gives way. */
    public void drawOn(Frame frame, int row, AttributedString question) {
        AttributedString start = StyledText.join(question, StyledText.of(before));
        int hidden = Math.max(0, start.columnLength() - frame.width() + 1);
        AttributedString shown = start.columnSubSequence(hidden, Integer.MAX_VALUE);
        frame.put(0, row, StyledText.join(shown, StyledText.of(after)));
        frame.setCaret(shown.columnLength(), row);
    }

    private void moveTo(int index) {
        String text = text();
        before = text.substring(0, index);
        after = text.substring(index);
    }
}
