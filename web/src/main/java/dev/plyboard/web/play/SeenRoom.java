package dev.plyboard.web.play;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.web.position.NodeIndex;
import java.util.function.Supplier;

/** A game or record as one asker may know it. While there are secrets, nothing leads from here to the whole game. */
public record SeenRoom<B extends Board, M extends Move>(GameTree<B, M> tree, Supplier<NodeIndex<B, M>> index) {

    static <B extends Board, M extends Move> SeenRoom<B, M> ofGame(GameTree<B, M> seen) {
        return new SeenRoom<>(seen, () -> new NodeIndex<>(seen));
    }

    public Node<B, M> node(String id) {
        return index.get().node(id);
    }
}
