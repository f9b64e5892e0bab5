package dev.plyboard.engine.record.tagged;

import dev.plyboard.engine.record.format.ComingText;
import java.util.Optional;
import java.util.Set;

/** What a move looks like in one format with tags. Places in a text count from its next character. */
public interface Dialect {
    /** The format's id. */
    String id();

    /** Where a move that starts at a place ends, or that place if none starts there. It may also match a result. */
    int moveEnd(ComingText text, int start);

    /** The first thing in a text that looks like a move, and not like a date or a result. */
    Optional<String> firstIn(String text);

    /** Whether a move's text is read back as that one move. */
    default boolean isWritable(String move) {
        ComingText text = new ComingText(at -> at < move.length() ? move.charAt(at) : -1, move.length());
        return !move.isEmpty()
                && moveEnd(text, 0) == move.length()
                && !results().contains(move);
    }

    /** The words that end a game. */
    default Set<String> results() {
        return Set.of("1-0", "0-1", "1/2-1/2", "*");
    }

    /** The characters that make a comment of the rest of a line. */
    default String lineCommentSigns() {
        return "%";
    }

    /** Whether a game without tags starts here, given where any move number ends. */
    default boolean startsGame(ComingText text, int afterNumber) {
        return afterNumber > 0 && Character.isDigit(text.charAt(0)) && moveEnd(text, afterNumber) > afterNumber;
    }

    /** Whether a word among the moves is meant as one, and so must not become a comment. */
    default boolean isMeantAsMove(String word, boolean afterNumber) {
        return firstIn(word).isPresent();
    }

    /** Where a spelling ends that is a move only where one is due, as after a move's number. */
    default int dueMoveEnd(ComingText text) {
        return 0;
    }

    /** Whether such a spelling may also follow this move. */
    default boolean leavesMoveDue(String move) {
        return false;
    }

    /** The one move that two words make, if they are parts of one. */
    default Optional<String> joined(String move, String next) {
        return Optional.empty();
    }
}
