package dev.plyboard.web.position;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Roll;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.engine.tree.Step;
import io.javalin.http.NotFoundResponse;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A tree as a flat list, with an id for each node. The id is a hash of the way there, so it outlives edits elsewhere in
 * the tree and restarts of the server.
 */
public final class NodeIndex<B extends Board, M extends Move> {
    private final Map<Node<B, M>, Entry> entries = new LinkedHashMap<>();
    private final Map<String, Node<B, M>> nodes = new HashMap<>();

    /** The JSON of a node. Only a move has a side. A roll has its dice, which are none if it is of another kind or unseen. */
    public record Entry(
            String id,
            @Nullable String parent,
            String text,
            int ply,
            @Nullable Integer side,
            @Nullable List<Integer> dice,
            @Nullable Boolean commented) {}

    public NodeIndex(GameTree<B, M> tree) {
        Deque<Node<B, M>> waiting = new ArrayDeque<>(List.of(tree.root()));
        while (!waiting.isEmpty()) {
            Node<B, M> node = waiting.remove();
            add(node);
            waiting.addAll(node.children());
        }
    }

    /** Every node after its parent, and each main continuation before its variations. */
    public List<Entry> entries() {
        return List.copyOf(entries.values());
    }

    public Entry entry(Node<B, M> node) {
        return Objects.requireNonNull(entries.get(node));
    }

    public Node<B, M> node(String id) {
        Node<B, M> node = nodes.get(id);
        if (node == null) {
            throw new NotFoundResponse("that move is no longer in this game");
        }
        return node;
    }

    private void add(Node<B, M> node) {
        String parent = node.parent().map(before -> entry(before).id()).orElse(null);
        Integer side = node.step() instanceof Step.Play<M> play ? play.side().index() : null;
        String text = describe(node);
        String way =
                parent + " " + side + " " + text + (node.step() instanceof Step.SetUp ? PositionText.write(node) : "");
        String id = hash(way);
        // A record may give the same move twice.
        for (int twin = 2; nodes.containsKey(id); twin++) {
            id = hash(way + " " + twin);
        }
        nodes.put(id, node);
        entries.put(
                node,
                new Entry(
                        id,
                        parent,
                        text,
                        node.ply(),
                        side,
                        node.isRoll() ? dice(node) : null,
                        node.notes().comment().isEmpty() ? null : true));
    }

    private static List<Integer> dice(Node<?, ?> node) {
        return node.step().asMove().orElseThrow() instanceof Roll roll ? roll.faces() : List.of();
    }

    private static String hash(String way) {
        return Long.toUnsignedString(
                Hashing.farmHashFingerprint64().hashString(way, UTF_8).asLong(), Character.MAX_RADIX);
    }

    private String describe(Node<B, M> node) {
        Step<M> step = node.step();
        if (node.parent().isEmpty()) {
            return "Start";
        } else if (step instanceof Step.Play) {
            return node.moveText(node.game().notation()).orElseThrow();
        } else if (step instanceof Step.SetUp) {
            return "Set-up";
        } else if (step instanceof Step.Resumption) {
            return "Play resumes";
        } else if (step instanceof Step.Remark) {
            return "Note";
        }
        Narrator<B, M> narrator = new Narrator<>(node.game());
        return node.result()
                .map(narrator::announce)
                .or(() -> step.loser().map(side -> narrator.name(side) + " is out"))
                .orElse("End");
    }
}
