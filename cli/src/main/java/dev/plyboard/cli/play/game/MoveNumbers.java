package dev.plyboard.cli.play.game;

import dev.plyboard.api.Side;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import java.util.stream.Stream;

/**
 * The numbers that people read beside the moves of a game.
 *
 * @param late in pairs, whether the game begins with the second half of one
 */
public record MoveNumbers(boolean inPairs, boolean late) {
    public static MoveNumbers of(Node<?, ?> node, boolean inPairs) {
        return new MoveNumbers(
                inPairs,
                inPairs && !opener(node).equals(node.game().rules().start().toMove()));
    }

    /** The number of the last move that led to a node, or 0. */
    public int of(Node<?, ?> node) {
        return inPairs && node.ply() > 0 ? (node.ply() + (late ? 2 : 1)) / 2 : node.ply();
    }

    /** Whether a move is the first of two that stand side by side in a list. */
    boolean opens(Node<?, ?> move) {
        return (move.ply() % 2 == 1) != late;
    }

    /** "12. ", or in pairs "12... " for an answer. */
    String before(Node<?, ?> move) {
        return of(move) + (inPairs && !opens(move) ? "... " : ". ");
    }

    /** A record may set its position up before the first move. */
    private static Side opener(Node<?, ?> node) {
        return node.lineEnd().path().stream()
                .flatMap(each -> each.step() instanceof Step.Play<?> play ? Stream.of(play.side()) : Stream.empty())
                .findFirst()
                .orElse(node.board().toMove());
    }
}
