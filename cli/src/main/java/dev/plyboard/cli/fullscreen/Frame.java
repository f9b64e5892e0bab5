package dev.plyboard.cli.fullscreen;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import org.jline.utils.AttributedString;

/** One picture of the screen, and what a click does where. Each row is written from left to right, and cut to fit. */
public final class Frame {
    private final int width;
    private final List<AttributedString> rows;
    private final List<Zone> zones = new ArrayList<>();
    private Optional<Caret> caret = Optional.empty();

    /** Where typing goes on. */
    public record Caret(int column, int row) {}

    private record Zone(int left, int row, int width, IntConsumer action) {}

    public Frame(int width, int height) {
        this.width = width;
        rows = new ArrayList<>(Collections.nCopies(height, AttributedString.EMPTY));
    }

    public int width() {
        return width;
    }

    public int height() {
        return rows.size();
    }

    public boolean isAsLargeAs(Frame other) {
        return width == other.width && height() == other.height();
    }

    public AttributedString row(int row) {
        return rows.get(row);
    }

    public Optional<Caret> caret() {
        return caret;
    }

    public void setCaret(int column, int row) {
        caret = Optional.of(new Caret(column, row));
    }

    /** Writes the end of a row, from a column on. */
    public void put(int column, int row, AttributedString text) {
        if (0 <= row && row < height() && 0 <= column && column < width) {
            rows.set(row, StyledText.join(StyledText.fit(rows.get(row), column), StyledText.cut(text, width - column)));
        }
    }

    /** The same, for a text that can be clicked. The action is told which of the text's columns was hit. */
    public void put(int column, int row, AttributedString text, IntConsumer action) {
        put(column, row, text);
        zones.add(new Zone(column, row, text.columnLength(), action));
    }

    public void click(int column, int row) {
        zones.stream()
                .filter(zone -> zone.row == row && zone.left <= column && column < zone.left + zone.width)
                .findFirst()
                .ifPresent(zone -> zone.action.accept(column - zone.left));
    }

    /** The characters alone. */
    @Override
    public String toString() {
        return rows.stream().map(row -> row.toString().stripTrailing()).collect(Collectors.joining("\n"));
    }
}
