package dev.plyboard.cli.board;

import java.util.stream.IntStream;

/** A rectangle of characters, by its first and last column and row. */
record Box(int left, int top, int right, int bottom) {
    static Box sized(int left, int top, int width, int height) {
        return new Box(left, top, left + width - 1, top + height - 1);
    }

    int width() {
        return right - left + 1;
    }

    int height() {
        return bottom - top + 1;
    }

    IntStream rows() {
        return IntStream.rangeClosed(top, bottom);
    }

    Box moved(int columns, int rows) {
        return new Box(left + columns, top + rows, right + columns, bottom + rows);
    }

    Box widened() {
        return new Box(left - 1, top, right + 1, bottom);
    }

    /** How many columns lie between here and a character, with each row counted as two. */
    int distanceTo(int column, int row) {
        return Math.max(0, Math.max(left - column, column - right))
                + 2 * Math.max(0, Math.max(top - row, row - bottom));
    }

    boolean contains(int column, int row) {
        return distanceTo(column, row) == 0;
    }

    void paintOn(CharacterGrid grid, int ground) {
        rows().forEach(row -> grid.paint(left, row, width(), ground));
    }
}
