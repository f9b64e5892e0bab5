package dev.plyboard.web.play;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.web.position.NodeIndex;
import io.javalin.http.ForbiddenResponse;
import java.util.function.Supplier;

/**
 * A game or record as one asker may know it. While there are secrets, nothing leads from here to the whole game.
 *
 * @param hints whether the computer may advise on it, or on a copy
 */
public record SeenRoom<B extends Board, M extends Move>(
        GameTree<B, M> tree, boolean hints, Supplier<NodeIndex<B, M>> index) {
    static <B extends Board, M extends Move> SeenRoom<B, M> ofGame(GameTree<B, M> seen, boolean hints) {
        return new SeenRoom<>(seen, hints, () -> new NodeIndex<>(seen));
    }

    public Node<B, M> node(String id) {
        return index.get().node(id);
    }

    public void requireHints() {
        if (!hints) {
            throw new ForbiddenResponse("there is no advice, and no copy to review, while people play each other");
        }
    }
}
