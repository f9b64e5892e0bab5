package dev.plyboard.engine.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.Chance;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * All the rolls of one game, fixed by a key before it begins. A side's tenth roll depends on the key alone, so no undo,
 * other move or restart brings a new one; and no number of rolls tells the next. The key is stored with a game in
 * progress, and is never part of a record.
 */
public record Rolls(String key) {
    /** For a game with no luck in it. */
    public static final Rolls NONE = new Rolls("");

    /** New rolls for a game. They are as hard to foresee as the source, which a game with no luck leaves alone. */
    public static Rolls of(Game<?, ?> game, RandomGenerator source) {
        HexFormat hex = HexFormat.of();
        return Chance.in(game).isEmpty()
                ? NONE
                : new Rolls(hex.toHexDigits(source.nextLong()) + hex.toHexDigits(source.nextLong()));
    }

    /** The roll on a chance turn. One that the tree already holds there stands. */
    <B extends Board, M extends Move> M at(Node<B, M> turn) {
        if (key.isEmpty()) {
            throw new IllegalStateException("the table of a game with luck was given no rolls");
        }
        Side side = turn.board().toMove();
        Optional<M> recorded = turn.children().stream()
                .flatMap(child -> child.step().asMove().stream())
                .findFirst();
        return recorded.orElseGet(
                () -> turn.roll(new Dice(digest(key + " " + side.index() + " " + rollsBefore(turn, side)))));
    }

    private static long rollsBefore(Node<?, ?> turn, Side side) {
        return turn.path().stream()
                .filter(node -> node.step() instanceof Step.Play<?> play && play.side() == side && node.isRoll())
                .count();
    }

    private static long digest(String text) {
        try {
            return ByteBuffer.wrap(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)))
                    .getLong();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java has SHA-256", e);
        }
    }

    @Override
    public String toString() {
        return "rolls";
    }
}
