package dev.plyboard.cli.play.screen;

import dev.plyboard.cli.fullscreen.Frame;
import dev.plyboard.cli.fullscreen.StyledText;
import java.util.List;
import java.util.function.Consumer;

/** The choices that have no place on the board, such as a pass or a bid. They stand in rows, and one may have the focus. */
final class Buttons {
    private static final int NONE = -1;

    private List<Button> buttons = List.of();
    private int focus = NONE;
    private int perRow = 1;

    record Button(String label, Runnable action) {}

    /** The focus stays where it is, as long as the choices do. */
    void offer(List<Button> offered, boolean focused) {
        if (!labels(offered).equals(labels(buttons))) {
            focus = NONE;
        }
        buttons = offered;
        if (focused && focus == NONE) {
            enter();
        }
    }

    boolean isEmpty() {
        return buttons.isEmpty();
    }

    boolean hasFocus() {
        return focus != NONE;
    }

    void enter() {
        focus = buttons.isEmpty() ? NONE : 0;
    }

    void leave() {
        focus = NONE;
    }

    void press() {
        buttons.get(focus).action().run();
    }

    /** Moves the focus, and says whether there is a button that way. */
    boolean step(int right, int down) {
        int next = focus + right + down * perRow;
        if (next >= buttons.size() && down > 0 && focus / perRow < (buttons.size() - 1) / perRow) {
            next = buttons.size() - 1;
        }
        boolean exists = 0 <= next && next < buttons.size();
        focus = exists ? next : focus;
        return exists;
    }

    /** Draws the rows round the focus, at most so many, and gives their number. */
    int drawOn(Frame frame, int left, int top, int most, Consumer<Button> onClick) {
        int widest = buttons.stream()
                .mapToInt(button -> StyledText.of(button.label()).columnLength() + 3)
                .max()
                .orElse(1);
        perRow = Math.max(1, (frame.width() - left + 1) / widest);
        int rows = (buttons.size() + perRow - 1) / perRow;
        int shown = Math.min(rows, Math.max(1, rows > most ? most - 1 : most));
        int first = Math.max(0, Math.min(focus / perRow - shown / 2, rows - shown));
        int end = Math.min(buttons.size(), (first + shown) * perRow);
        for (int index = first * perRow; index < end; index++) {
            Button button = buttons.get(index);
            frame.put(
                    left + index % perRow * widest,
                    top + index / perRow - first,
                    StyledText.of("[" + button.label() + "]", index == focus ? StyledText.CHOSEN : StyledText.STRONG),
                    column -> onClick.accept(button));
        }
        if (shown == rows || shown >= most) {
            return shown;
        }
        String range = first * perRow + 1 + " to " + end + " of " + buttons.size() + ", more...";
        frame.put(
                left,
                top + shown,
                StyledText.of(range, StyledText.QUIET),
                column -> focus = end == buttons.size() ? 0 : Math.min(buttons.size() - 1, end + shown / 2 * perRow));
        return shown + 1;
    }

    private static List<String> labels(List<Button> buttons) {
        return buttons.stream().map(Button::label).toList();
    }
}
