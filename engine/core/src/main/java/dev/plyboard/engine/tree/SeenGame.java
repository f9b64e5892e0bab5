package dev.plyboard.engine.tree;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Rules;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.text.Narrator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Makes the game as one seat has seen it: a tree of its own, with one line, that holds no way back to the whole game.
 * Whatever is drawn, written or searched from it therefore cannot tell a secret.
 */
record SeenGame<B extends Board, M extends Move>(Hidden<B, M> secrets, int seat) {
    static final String NOT_WHOLE = "the position leaves secrets out, so it can be shown or analysed but not played on";

    private static final int SAMPLES = 64;

    /** The seat whose view a board is, if it is not a whole one: it hides nothing more from that seat, yet could be another. */
    static <B extends Board, M extends Move> OptionalInt viewerOf(Game<B, M> game, B board) {
        Hidden<B, M> secrets = Hidden.in(game).orElse(null);
        if (secrets == null) {
            return OptionalInt.empty();
        }
        IntStream everyone = IntStream.range(Hidden.SPECTATOR, game.sides().size());
        OptionalInt viewer = IntStream.concat(IntStream.of(game.rules().seatToMove(board)), everyone)
                .filter(seat -> secrets.seenBy(board, seat).equals(board))
                .findFirst();
        boolean isWhole = viewer.isEmpty() || secrets.sample(board, new Dice(0)).equals(board);
        return isWhole ? OptionalInt.empty() : viewer;
    }

    /** The end of the line that leads to a node. Of the notes only the clocks come along, since the rest is free text. */
    Node<B, M> upTo(Node<B, M> end) {
        List<Node<B, M>> path = end.path();
        GameTree<B, M> tree =
                new GameTree<>(end.game(), path.get(0).step(), boardOf(path.get(0)), OptionalInt.of(seat));
        Narrator<B, M> narrator = new Narrator<>(end.game());
        tree.tags().putAll(end.tree().tags());
        tree.tags().keySet().removeIf(tag -> narrator.side(tag).isEmpty() && !tag.equals(GameTree.DATE));
        tree.tags().put(GameTree.SEEN_BY, seat == Hidden.SPECTATOR ? "a spectator" : narrator.name(end.sideOf(seat)));
        Node<B, M> seen = tree.root();
        for (Node<B, M> node : path) {
            if (node.parent().isPresent()) {
                seen = seen.addUnchecked(stepTo(node), boardOf(node));
            }
            seen.setNotes(node.notes().clock().map(Notes.NONE::withClock).orElse(Notes.NONE));
        }
        return seen;
    }

    /** Whether a move of this seat told nobody anything: the others did not see it, and it could not have turned out otherwise. */
    boolean toldNothing(Node<B, M> before, M move) {
        B board = before.board();
        Rules<B, M> rules = before.game().rules();
        B seen = secrets.seenBy(board, seat);
        B seenAfter = secrets.seenBy(rules.play(board, move), seat);
        Dice dice = new Dice(before.ply());
        return IntStream.range(Hidden.SPECTATOR, before.game().sides().size())
                        .noneMatch(other -> other != seat
                                && secrets.moveSeenBy(board, move, other).equals(move))
                && Stream.generate(() -> rules.play(secrets.sample(seen, dice), move))
                        .limit(SAMPLES)
                        .allMatch(other -> secrets.seenBy(other, seat).equals(seenAfter));
    }

    private B boardOf(Node<B, M> node) {
        return secrets.seenBy(node.board(), seat);
    }

    private Step<M> stepTo(Node<B, M> node) {
        if (node.step() instanceof Step.Play<M> play) {
            return new Step.Play<>(
                    play.side(), secrets.moveSeenBy(node.parent().orElseThrow().board(), play.move(), seat));
        }
        // The reason for a forfeit may quote a secret move.
        return node.step() instanceof Step.Forfeit<M> forfeit
                ? new Step.Forfeit<>(forfeit.side(), "a fault")
                : node.step();
    }
}
