package dev.plyboard.web.position;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.web.http.Requests;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where play begins: an installed game, its settings, and a position as text if not the usual one. */
public record Start(
        @Nullable String game,
        @Nullable String variant,
        @Nullable Map<String, String> options,
        @Nullable String position) {
    private static final int LONGEST_POSITION = 16_384;

    public static Start at(Node<?, ?> node) {
        Game<?, ?> game = node.game();
        return new Start(game.id(), game.settings().variant(), game.settings().options(), PositionText.write(node));
    }

    /** Refuses a position in which nobody could make a move. */
    public static void requirePlayable(Node<?, ?> node) {
        node.requireSetUp();
        if (node.isOver()) {
            throw new BadInputException("the game would be over before it began. "
                    + new Narrator<>(node.game()).announce(node.result().orElseThrow()));
        }
    }

    /** A new game whose main line ends in the position. */
    public GameTree<?, ?> open(Catalogue catalogue) {
        return open(catalogue.get(Requests.required(game, "game")));
    }

    private <B extends Board, M extends Move> GameTree<B, M> open(Game<B, M> installed) {
        Choice choice = new Choice(Optional.ofNullable(variant), Objects.requireNonNullElse(options, Map.of()));
        return position == null || position.isBlank()
                ? new GameTree<>(choice.applyTo(installed))
                : PositionText.read(installed, choice, Requests.atMost(LONGEST_POSITION, position, "a position"));
    }
}
