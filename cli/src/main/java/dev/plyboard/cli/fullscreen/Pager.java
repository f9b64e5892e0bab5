package dev.plyboard.cli.fullscreen;

import java.util.List;
import java.util.function.IntFunction;
import org.jline.utils.AttributedString;

/** An answer that is too long to stand beside the board, and so has the screen to itself. */
public final class Pager {
    private static final int WHEEL_ROWS = 3;

    private final IntFunction<List<AttributedString>> rowsForWidth;
    private List<AttributedString> rows = List.of();
    private int width;
    private int page = 1;
    private int top;

    public Pager(IntFunction<List<AttributedString>> rowsForWidth) {
        this.rowsForWidth = rowsForWidth;
    }

    /** Takes a key that scrolls, and says whether it was one. */
    public boolean scroll(Key key) {
        int step = switch (key.kind()) {
            case UP -> -1;
            case DOWN -> 1;
            case WHEEL_UP -> -WHEEL_ROWS;
            case WHEEL_DOWN -> WHEEL_ROWS;
            case PAGE_UP -> -page;
            case PAGE_DOWN -> page;
            case HOME -> -rows.size();
            case END -> rows.size();
            default -> key.text().equals(" ") ? page : 0;
        };
        top += step;
        return step != 0;
    }

    /** Fills the frame, with a status such as the clocks in its last row. */
    public void drawOn(Frame frame, String status) {
        if (width != frame.width()) {
            width = frame.width();
            rows = rowsForWidth.apply(width);
        }
        page = Math.max(1, frame.height() - 1);
        top = Math.max(0, Math.min(top, rows.size() - page));
        int end = Math.min(rows.size(), top + page);
        for (int index = top; index < end; index++) {
            frame.put(0, index - top, rows.get(index));
        }
        String place = rows.size() > page ? ", arrows scroll (" + end + " of " + rows.size() + ")" : "";
        frame.put(
                0,
                page,
                StyledText.join(
                        StyledText.of(" Esc closes" + place + " ", StyledText.CHOSEN), StyledText.of(" " + status)));
    }
}
