package dev.plyboard.engine.tree;

import dev.plyboard.api.Board;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.Notation;
import dev.plyboard.api.Presentation;
import dev.plyboard.api.Violation;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import java.util.List;
import java.util.Optional;

/** Clicks that are no legal move are read as text, so that the rules can say what is wrong with them. */
public final class ClickedText {
    /** What notations put between the cells of a move. */
    private static final List<String> JOINTS = List.of("-", "x", "", ",");

    private ClickedText() {}

    /** The move that the names of some cells spell, legal or not, or an {@link IllegalMoveException}. */
    public static <B extends Board, M extends Move> M read(
            List<String> clicks, Node<B, M> node, Presentation<B, M> look) {
        Notation<B, M> notation = look.notation();
        for (String joint : JOINTS) {
            try {
                M read = node.read(String.join(joint, clicks), notation);
                // Cells run together can spell some other move: 1 and 2 are not 12.
                if (read.path().stream().map(notation::name).toList().containsAll(clicks)) {
                    return read;
                }
            } catch (IllegalMoveException unread) {
                if (!unread.violation().rule().equals(Violation.MALFORMED)) {
                    throw unread;
                }
            }
        }
        Narrator<B, M> narrator = new Narrator<>(look);
        throw new IllegalMoveException(Violation.of(
                        "illegal", "{} is not a legal move here", PlainText.excerpt(String.join(" to ", clicks)))
                .marking(clicks.stream()
                        .limit(2)
                        .map(name -> narrator.cell(node.board(), name))
                        .flatMap(Optional::stream)
                        .toList()));
    }
}
