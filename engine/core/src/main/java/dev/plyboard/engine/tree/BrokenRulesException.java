package dev.plyboard.engine.tree;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Positions;
import dev.plyboard.engine.text.Blame;
import java.io.File;
import java.util.Optional;
import java.util.function.Supplier;

/** A game's own code threw. The message names its plugin, the position and the move; the game tree is unharmed. */
public final class BrokenRulesException extends BadInputException {
    private static final long serialVersionUID = 1;

    private final String culprit;

    private BrokenRulesException(Game<?, ?> game, String where, Throwable cause) {
        super(
                Blame.plugin(game.getClass()).map(plugin -> plugin + ": ").orElse("") + "the rules of " + game.id()
                        + " failed" + where + "\n" + Blame.describe(cause),
                cause);
        culprit = "the rules of " + game.id()
                + Blame.plugin(game.getClass())
                        .map(plugin -> " (plugin " + new File(plugin.substring(Blame.PLUGIN.length())).getName() + ")")
                        .orElse("");
    }

    private BrokenRulesException(Game<?, ?> game, String position, Optional<String> move, Throwable cause) {
        this(game, move.map(text -> " on the move " + text).orElse("") + " in the position '" + position + "'", cause);
    }

    static BrokenRulesException in(Game<?, ?> game, Throwable cause) {
        return new BrokenRulesException(game, "", cause);
    }

    /** Whether the rules gave no answer at all, so that each further call would cost another thread. */
    public boolean isStuck() {
        return getCause() instanceof Watchdog.StuckException;
    }

    /** What strangers may be told: no path, and nothing that the game's code said. */
    public String summary() {
        return culprit + (isStuck() ? " never answered" : " failed");
    }

    /** For code that plays on boards with no tree, such as a search. */
    public static <B extends Board, M extends Move> BrokenRulesException on(
            Game<B, M> game, B board, Optional<M> move, Throwable cause) {
        Supplier<String> position = () -> {
            Optional<Positions<B>> positions = game.capability(Positions.class);
            return positions.map(own -> own.writePosition(board)).orElseGet(board::toString);
        };
        return new BrokenRulesException(game, attempt(position), spell(game, board, move), cause);
    }

    /** Calls a game's code about a node, and perhaps a move there. Refusals pass through as they are. */
    static <B extends Board, M extends Move, T> T guard(Node<B, M> node, Optional<M> move, Supplier<T> call) {
        try {
            return call.get();
        } catch (IllegalMoveException | BadInputException refusal) {
            throw refusal;
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError e) {
            // The message is shown to the players, from whom a position with secrets must be kept.
            throw node.tree().secrets.isPresent()
                    ? new BrokenRulesException(node.game(), " after move " + node.ply(), e)
                    : new BrokenRulesException(
                            node.game(),
                            attempt(() -> PositionText.write(node)),
                            spell(node.game(), node.board(), move),
                            e);
        }
    }

    private static <B extends Board, M extends Move> Optional<String> spell(
            Game<B, M> game, B board, Optional<M> move) {
        return move.map(made -> attempt(() -> game.notation().write(board, made)));
    }

    /** Code that has just thrown may well throw again when asked to describe things. */
    private static String attempt(Supplier<String> text) {
        try {
            return text.get();
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError again) {
            return "?";
        }
    }
}
