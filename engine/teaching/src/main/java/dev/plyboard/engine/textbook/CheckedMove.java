package dev.plyboard.engine.textbook;

import dev.plyboard.api.Board;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.Presentation;
import dev.plyboard.api.Violation;
import dev.plyboard.api.view.Mark;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import java.util.Optional;

/**
 * What the rules say to a typed move. Nothing here changes the tree of the node.
 *
 * @param move empty if the text names none
 */
public record CheckedMove<B extends Board, M extends Move>(
        Node<B, M> before, Presentation<B, M> look, String typed, Optional<M> move, Optional<Violation> violation) {

    public static <B extends Board, M extends Move> CheckedMove<B, M> on(Node<B, M> node, String typed) {
        return on(node, node.game(), typed);
    }

    public static <B extends Board, M extends Move> CheckedMove<B, M> on(
            Node<B, M> node, Presentation<B, M> look, String typed) {
        try {
            M move = node.read(typed, look.notation());
            return new CheckedMove<>(node, look, typed, Optional.of(move), node.check(move));
        } catch (IllegalMoveException unread) {
            return new CheckedMove<>(node, look, typed, Optional.empty(), Optional.of(unread.violation()));
        }
    }

    public boolean isLegal() {
        return violation.isEmpty();
    }

    /** A legal move as the notation writes it, and any other as it was typed. */
    public String text() {
        return isLegal() ? look.notation().write(before.board(), move.orElseThrow()) : PlainText.excerpt(typed.strip());
    }

    /** Whether another text names the same move. */
    public boolean isOn(String other) {
        return move.isPresent()
                ? move.equals(on(before, look, other).move())
                : Spelling.normalise(typed).equals(Spelling.normalise(other));
    }

    /** "B2 is legal", or "Refused: B2 would take back the ko at once [ko]". */
    public String sentence() {
        return violation
                .map(broken ->
                        "Refused: " + new Narrator<>(look).message(before.board(), broken) + " [" + broken.rule() + "]")
                .orElseGet(() -> text() + " is legal");
    }

    /** The position after a legal move, in a tree of its own. A seat's view does not know it, and throws. */
    public Node<B, M> after() {
        return before.isPartial()
                ? before.play(move.orElseThrow())
                : new GameTree<>(before.game(), before.board()).root().play(move.orElseThrow());
    }

    /** The board after a legal move, or with the fault of an illegal one marked. In a seat's view a move is only marked. */
    public Scene scene() {
        return violation
                .map(broken -> Scene.of(look.view(before.board()), look).withMark(Mark.FAULT, broken.cells()))
                .orElseGet(() -> before.isPartial()
                        ? Scene.of(look.view(before.board()), look)
                                .withMark(Mark.FOCUS, move.orElseThrow().path())
                        : Scene.of(after(), look));
    }

    /** What to add to a caption if a position ends the game: " Black wins: five in a row.". */
    public static String ending(Node<?, ?> node) {
        return node.result()
                .map(outcome -> " " + new Narrator<>(node.game()).announce(outcome) + ".")
                .orElse("");
    }
}
