package dev.plyboard.engine.lesson;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.engine.picture.Slide;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.textbook.CheckedMove;
import dev.plyboard.engine.tree.Node;
import java.util.List;

/** Moves to find one after another, as in a lesson or a puzzle. A wrong try leaves the position as it was. */
public interface Quiz {
    /** What to show and say, in order: the student's move, then any reply. */
    record Feedback(boolean right, List<Slide> slides) {}

    boolean isDone();

    /** As the student may see it. */
    Node<?, ?> position();

    /** The paragraphs to read before the {@link #question}. */
    List<String> introduction();

    String question();

    String hint();

    /** The moves that are known to be right here. */
    List<String> solutions();

    /** A solution, for a student who has given up. */
    default String reveal() {
        return solutions().get(0);
    }

    /** Takes a move that has been checked in the {@link #position}. */
    Feedback answer(CheckedMove<?, ?> verdict);

    default Feedback answer(String typed) {
        return answer(CheckedMove.on(position(), typed));
    }

    /** "White plays C3.", of the move that led to a node, as a seat sees it. */
    static String told(Node<?, ?> node, int seat) {
        String mover = new Narrator<>(node.game())
                .name(node.parent().orElseThrow().board().toMove());
        Node<?, ?> seen = node.seenBy(seat);
        return seen.step().asMove().filter(Hidden.UNSEEN::equals).isPresent()
                ? mover + " moves in secret."
                : mover + (node.isRoll() ? " rolls " : " plays ") + spelled(seen) + ".";
    }

    private static <B extends Board, M extends Move> String spelled(Node<B, M> node) {
        return node.moveText(node.game().notation()).orElseThrow();
    }
}
