package dev.plyboard.web.room;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import io.javalin.http.ConflictResponse;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;

/** The branches that were lately cut out of a record, which can be put back for as long as it stays in memory. */
public final class Deletions<B extends Board, M extends Move> {
    private static final int MOST = 20;

    private final Deque<Cut<B, M>> cuts = new ArrayDeque<>();

    /** A branch, its place among its siblings, and the main line's end and tags from before. */
    private record Cut<B extends Board, M extends Move>(
            Node<B, M> branch, int index, Node<B, M> end, Map<String, String> lostTags) {}

    /** Cuts a node and all that follows it out of its tree, and gives its parent. */
    public Node<B, M> delete(Node<B, M> node) {
        Node<B, M> parent = node.parent().orElseThrow(() -> new BadInputException("the start cannot be deleted"));
        GameTree<B, M> tree = node.tree();
        Map<String, String> tags = new LinkedHashMap<>(tree.tags());
        cuts.push(new Cut<>(node, parent.children().indexOf(node), tree.root().lineEnd(), tags));
        tree.reshape(node::remove);
        tags.keySet().removeAll(tree.tags().keySet());
        if (cuts.size() > MOST) {
            cuts.removeLast();
        }
        return parent;
    }

    /** Puts the latest branch back, with the result that went with it, and gives its first node. */
    public Node<B, M> undo() {
        Cut<B, M> cut = cuts.poll();
        if (cut == null) {
            throw new ConflictResponse("the server remembers no deletion to undo");
        }
        GameTree<B, M> tree = cut.branch.tree();
        tree.reshape(() -> cut.branch.restore(cut.index));
        if (tree.root().lineEnd().equals(cut.end)) {
            tree.tags().putAll(cut.lostTags);
        }
        return cut.branch;
    }

    public int count() {
        return cuts.size();
    }
}
