package dev.plyboard.cli.board;

import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.Place;
import java.util.List;
import java.util.Optional;

/**
 * How a mark is shown. Each has its own characters, so that colour is never the only clue.
 *
 * @param around the two characters on either side of a cell's content
 * @param plain stands in an empty cell, in ASCII; without one the empty cell is enclosed like a full one
 * @param rich the same in Unicode
 * @param tint the ground of the cell, if the mark should catch the eye
 */
record MarkSymbol(Mark mark, String meaning, String around, String plain, String rich, int ink, int tint) {
    /** Where a cell has several marks, the first of these shows. */
    static final List<MarkSymbol> ALL = List.of(
            new MarkSymbol(Mark.FAULT, "at fault", "!!", "!", "!", Ansi256.RED, 210),
            new MarkSymbol(Mark.FOCUS, "look here", "><", "@", "◎", Ansi256.BLUE, 111),
            new MarkSymbol(Mark.FOUND, "found", "$$", "$", "✦", Ansi256.GREEN, 114),
            new MarkSymbol(Mark.QUEUED, "waiting", "??", "?", "?", Ansi256.PURPLE, 176),
            new MarkSymbol(Mark.VISITED, "visited", "::", ":", ":", Ansi256.BLUE, 109),
            new MarkSymbol(Mark.WINNING, "decisive", "[]", "", "", Ansi256.GREEN, 114),
            new MarkSymbol(Mark.DEAD, "dead", "{}", "", "", Ansi256.RED, Ansi256.NONE),
            new MarkSymbol(Mark.BLACK_TERRITORY, "%s's territory", "bb", "b", "▪", Ansi256.BLACK, Ansi256.NONE),
            new MarkSymbol(Mark.WHITE_TERRITORY, "%s's territory", "ww", "w", "▫", Ansi256.WHITE, Ansi256.NONE),
            new MarkSymbol(Mark.LAST_MOVE, "last move", "()", "", "", Ansi256.RED, Ansi256.NONE),
            new MarkSymbol(Mark.FORBIDDEN, "forbidden", "##", "#", "⊘", Ansi256.RED, Ansi256.NONE),
            new MarkSymbol(Mark.CAPTURED, "captured", "**", "*", "×", Ansi256.RED, Ansi256.NONE),
            new MarkSymbol(Mark.CIRCLE, "circle", "cc", "c", "◌", Ansi256.BLUE, Ansi256.NONE),
            new MarkSymbol(Mark.SQUARE, "square", "==", "=", "□", Ansi256.BLUE, Ansi256.NONE),
            new MarkSymbol(Mark.TRIANGLE, "triangle", "^^", "^", "△", Ansi256.BLUE, Ansi256.NONE),
            new MarkSymbol(Mark.CROSS, "cross", "%%", "%", "╳", Ansi256.BLUE, Ansi256.NONE));

    static Optional<MarkSymbol> on(Place place, BoardStyle style) {
        return style == BoardStyle.LETTERS || place.marks().isEmpty()
                ? Optional.empty()
                : ALL.stream()
                        .filter(symbol -> place.marks().contains(symbol.mark))
                        .findFirst();
    }

    /** The symbol of a place's mark, if it stands in the cell. */
    static Optional<ColouredText> standingIn(Place place, BoardStyle style) {
        return on(place, style)
                .filter(symbol -> symbol.standsIn(place))
                .map(symbol -> ColouredText.of(symbol.alone(style), symbol.ink));
    }

    /** Whether the symbol stands in this cell, and not around it. */
    boolean standsIn(Place place) {
        return !plain.isEmpty() && place.piece().isEmpty() && place.text().isEmpty();
    }

    String alone(BoardStyle style) {
        return style == BoardStyle.COLOUR ? rich : plain;
    }

    String opening() {
        return around.substring(0, 1);
    }

    String closing() {
        return around.substring(1);
    }
}
