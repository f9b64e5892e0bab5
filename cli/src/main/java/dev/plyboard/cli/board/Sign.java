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
record Sign(Mark mark, String meaning, String around, String plain, String rich, int ink, int tint) {
    /** Where a cell has several marks, the first of these shows. */
    static final List<Sign> ALL = List.of(
            new Sign(Mark.FAULT, "at fault", "!!", "!", "!", Ink.RED, 210),
            new Sign(Mark.FOCUS, "look here", "><", "@", "◎", Ink.BLUE, 111),
            new Sign(Mark.FOUND, "found", "$$", "$", "✦", Ink.GREEN, 114),
            new Sign(Mark.QUEUED, "waiting", "??", "?", "?", Ink.PURPLE, 176),
            new Sign(Mark.VISITED, "visited", "::", ":", ":", Ink.BLUE, 109),
            new Sign(Mark.WINNING, "decisive", "[]", "", "", Ink.GREEN, 114),
            new Sign(Mark.DEAD, "dead", "{}", "", "", Ink.RED, Ink.NONE),
            new Sign(Mark.BLACK_TERRITORY, "%s's territory", "bb", "b", "▪", Ink.BLACK, Ink.NONE),
            new Sign(Mark.WHITE_TERRITORY, "%s's territory", "ww", "w", "▫", Ink.WHITE, Ink.NONE),
            new Sign(Mark.LAST_MOVE, "last move", "()", "", "", Ink.RED, Ink.NONE),
            new Sign(Mark.FORBIDDEN, "forbidden", "##", "#", "⊘", Ink.RED, Ink.NONE),
            new Sign(Mark.CAPTURED, "captured", "**", "*", "×", Ink.RED, Ink.NONE),
            new Sign(Mark.CIRCLE, "circle", "cc", "c", "◌", Ink.BLUE, Ink.NONE),
            new Sign(Mark.SQUARE, "square", "==", "=", "□", Ink.BLUE, Ink.NONE),
            new Sign(Mark.TRIANGLE, "triangle", "^^", "^", "△", Ink.BLUE, Ink.NONE),
            new Sign(Mark.CROSS, "cross", "%%", "%", "╳", Ink.BLUE, Ink.NONE));

    static Optional<Sign> on(Place place, Manner manner) {
        return manner == Manner.LETTERS || place.marks().isEmpty()
                ? Optional.empty()
                : ALL.stream().filter(sign -> place.marks().contains(sign.mark)).findFirst();
    }

    /** Whether the sign stands in this cell, and not around it. */
    boolean standsIn(Place place) {
        return !plain.isEmpty() && place.piece().isEmpty() && place.text().isEmpty();
    }

    String alone(Manner manner) {
        return manner == Manner.COLOUR ? rich : plain;
    }

    String opening() {
        return around.substring(0, 1);
    }

    String closing() {
        return around.substring(1);
    }
}
