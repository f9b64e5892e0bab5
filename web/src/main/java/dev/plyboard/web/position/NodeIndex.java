package dev.plyboard.web.position;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Roll;
import dev.plyboard.api.Side;
import dev.plyboard.engine.record.MoveSigns;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Notes;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.engine.tree.Step;
import io.javalin.http.NotFoundResponse;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * A tree as a flat list, with an id for each node. The id is a hash of the way there, so it outlives edits elsewhere in
 * the tree and restarts of the server.
 */
public final class NodeIndex<B extends Board, M extends Move> {
    private final List<Entry> entries;
    private final Map<Node<B, M>, Slot<B, M>> byNode;
    private final Map<String, Slot<B, M>> byId;
    private final List<Fork> changes = new ArrayList<>();
    private final @Nullable String earlierRevision;
    private final String revision =
            Long.toUnsignedString(ThreadLocalRandom.current().nextLong(), Character.MAX_RADIX);

    /**
     * The JSON of a node. Only a move has a side. A roll has its dice, which are none if it is of another kind or unseen.
     *
     * @param sign what the record thinks of the move, such as "?!"
     */
    public record Entry(
            String id,
            @Nullable String parent,
            String text,
            int ply,
            @Nullable Integer side,
            @Nullable List<Integer> dice,
            @Nullable Boolean commented,
            @Nullable String sign) {}

    /** A node with all its children, in order. */
    public record Fork(Entry node, List<Entry> children) {}

    /** A node as it was when it was listed. A twin has the id of a second try. */
    private record Slot<B extends Board, M extends Move>(
            Node<B, M> node, Notes notes, Entry entry, boolean twin, List<Entry> children) {}

    public NodeIndex(GameTree<B, M> tree) {
        this(tree, null);
    }

    /** The index of a tree after edits. No move that the earlier one knows is spelled or hashed again. */
    public NodeIndex(GameTree<B, M> tree, @Nullable NodeIndex<B, M> earlier) {
        Map<Node<B, M>, Slot<B, M>> known = earlier == null ? Map.of() : earlier.byNode;
        earlierRevision = earlier == null ? null : earlier.revision;
        entries = new ArrayList<>(known.size() + 1);
        byNode = Maps.newHashMapWithExpectedSize(known.size() + 1);
        byId = Maps.newHashMapWithExpectedSize(known.size() + 1);
        List<Slot<B, M>> slots = new ArrayList<>(known.size() + 1);
        slots.add(list(tree.root(), null, known.get(tree.root())));
        for (int at = 0; at < slots.size(); at++) {
            Slot<B, M> slot = slots.get(at);
            Slot<B, M> old = known.get(slot.node);
            for (Node<B, M> child : slot.node.children()) {
                slots.add(list(child, slot.entry.id, known.get(child)));
                slot.children.add(entries.get(entries.size() - 1));
            }
            if (earlier != null
                    && (at == 0
                            || old == null
                            || !old.entry.id.equals(slot.entry.id)
                            || !old.children.equals(slot.children))) {
                changes.add(new Fork(slot.entry, slot.children));
            }
        }
    }

    /** Tells this index from every other of the same tree. */
    public String revision() {
        return revision;
    }

    /** Every node after its parent, and each main continuation before its variations. */
    public List<Entry> entries() {
        return Collections.unmodifiableList(entries);
    }

    /** What turned the revision before into this one: the root, and each node that is new or has other children. */
    public Optional<List<Fork>> changesSince(String asked) {
        return asked.equals(earlierRevision) ? Optional.of(List.copyOf(changes)) : Optional.empty();
    }

    public Entry entry(Node<B, M> node) {
        return Objects.requireNonNull(byNode.get(node)).entry;
    }

    public Node<B, M> node(String id) {
        Slot<B, M> slot = byId.get(id);
        if (slot == null) {
            throw new NotFoundResponse("that move is no longer in this game");
        }
        return slot.node;
    }

    private Slot<B, M> list(Node<B, M> node, @Nullable String parent, @Nullable Slot<B, M> old) {
        Slot<B, M> slot = slotOf(node, parent, old);
        entries.add(slot.entry);
        byNode.put(node, slot);
        byId.put(slot.entry.id, slot);
        return slot;
    }

    private Slot<B, M> slotOf(Node<B, M> node, @Nullable String parent, @Nullable Slot<B, M> old) {
        List<Entry> children = new ArrayList<>(node.children().size());
        if (old != null
                && !old.twin
                && node.step() instanceof Step.Play
                && Objects.equals(old.entry.parent, parent)
                && old.notes.equals(node.notes())
                && !byId.containsKey(old.entry.id)) {
            return new Slot<>(node, old.notes, old.entry, false, children);
        }
        Integer side = node.step() instanceof Step.Play<M> play ? play.side().index() : null;
        String text = describe(node);
        String way =
                parent + " " + side + " " + text + (node.step() instanceof Step.SetUp ? PositionText.write(node) : "");
        String id = hash(way);
        // A record may give the same move twice.
        int twin = 2;
        while (byId.containsKey(id)) {
            id = hash(way + " " + twin++);
        }
        Entry entry = new Entry(
                id,
                parent,
                text,
                node.ply(),
                node.mover().map(Side::index).orElse(null),
                node.isRoll() ? dice(node) : null,
                node.notes().comment().isEmpty() ? null : true,
                MoveSigns.of(node).orElse(null));
        return new Slot<>(node, node.notes(), entry, twin > 2, children);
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
