package dev.plyboard.web.record;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.record.Readings;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.record.format.TreeWalk;
import dev.plyboard.engine.tree.ClaimedResult;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.web.json.Json;
import dev.plyboard.web.position.NodeIndex;
import io.javalin.http.ConflictResponse;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The branches that were lately cut out of a record. They are among its facts, and so are saved in one step with the cut. */
record Deletions(Map<String, String> facts) {
    private static final String FACT = "deleted";
    private static final int MOST = 20;

    /** Beyond this the oldest give way, so that they leave room for the record itself. The latest always stays. */
    private static final int MOST_CHARACTERS = 4_000_000;

    /**
     * The stored form of a branch.
     *
     * @param text a record of the way to the branch, and the branch
     * @param depth how many steps lead to the branch's first node
     * @param parent the id of the node before that
     * @param index the branch's place among its siblings
     * @param lostTags the result, if that went with it
     */
    record Cut(String text, int depth, String parent, int index, Map<String, String> lostTags) {}

    int count() {
        return cuts().size();
    }

    /** Cuts a node and all that follows it out of its tree, and gives its parent. */
    <B extends Board, M extends Move> Node<B, M> delete(Node<B, M> node, NodeIndex<B, M> ids) {
        Node<B, M> parent = node.parent().orElseThrow(() -> new BadInputException("the start cannot be deleted"));
        GameTree<B, M> tree = node.tree();
        Node<B, M> copy = graft(node, tree.copyOfLine(parent));
        String text = Records.write(copy.tree(), Records.OWN_FORMAT).text();
        int index = parent.children().indexOf(node);
        Map<String, String> lostTags = new LinkedHashMap<>(tree.tags());
        tree.reshape(node::remove);
        lostTags.keySet().removeAll(tree.tags().keySet());

        List<Cut> cuts = cuts();
        cuts.add(0, new Cut(text, parent.path().size(), ids.entry(parent).id(), index, lostTags));
        while (cuts.size() > MOST || (cuts.size() > 1 && length(cuts) > MOST_CHARACTERS)) {
            cuts.remove(cuts.size() - 1);
        }
        store(cuts);
        return parent;
    }

    /** Puts the latest branch back, with the result that went with it, and gives its first node. */
    <B extends Board, M extends Move> Node<B, M> undo(GameTree<B, M> tree, NodeIndex<B, M> ids, Records records) {
        List<Cut> cuts = cuts();
        if (cuts.isEmpty()) {
            throw new ConflictResponse("the server remembers no deletion to undo");
        }
        Cut cut = cuts.remove(0);
        List<Node<B, M>> way = Deletions.<B, M>wayTo(cut, records);
        Node<B, M> branch = graft(way.get(cut.depth), parentIn(tree, way.subList(1, cut.depth), cut.parent, ids));
        branch.remove();
        tree.reshape(() -> branch.restore(cut.index));
        if (tree.root().lineEnd().equals(branch.lineEnd())) {
            tree.tags().putAll(cut.lostTags);
            branch.lineEnd().setClaim(ClaimedResult.of(tree));
        }
        store(cuts);
        return branch;
    }

    /** The main line of a cut's text. Its plugin's rules may have changed since, and refuse it. */
    @SuppressWarnings("unchecked") // The text was written from this very game.
    private static <B extends Board, M extends Move> List<Node<B, M>> wayTo(Cut cut, Records records) {
        try (Readings readings = records.read("the deleted moves", cut.text, Request.ANY)) {
            GameTree<B, M> read = (GameTree<B, M>) readings.next().orElseThrow().tree();
            List<Node<B, M>> way = read.root().lineEnd().path();
            if (way.size() <= cut.depth) {
                throw new ConflictResponse("the rules no longer allow the deleted moves");
            }
            return way;
        }
    }

    /** A record may give a move twice, and the twins swap their ids when one is promoted. So the id only chooses among them. */
    private static <B extends Board, M extends Move> Node<B, M> parentIn(
            GameTree<B, M> tree, List<Node<B, M>> way, String id, NodeIndex<B, M> ids) {
        List<Node<B, M>> alike = List.of(tree.root());
        for (Node<B, M> passed : way) {
            alike = alike.stream()
                    .flatMap(node -> node.children().stream())
                    .filter(child -> child.step().equals(passed.step()))
                    .toList();
        }
        return alike.stream()
                .max(Comparator.comparing(node -> ids.entry(node).id().equals(id)))
                .orElseThrow(() -> new ConflictResponse("the move before the deleted ones is no longer in this game"));
    }

    /** Copies a branch with its notes, as the last child of a node of another tree. */
    private static <B extends Board, M extends Move> Node<B, M> graft(Node<B, M> branch, Node<B, M> onto) {
        Node<B, M> first = addCopy(onto, branch);
        TreeWalk.beneath(branch, Node::children, first, Deletions::addCopy);
        return first;
    }

    private static <B extends Board, M extends Move> Node<B, M> addCopy(Node<B, M> parent, Node<B, M> node) {
        Node<B, M> copy = parent.addUnchecked(node.step(), node.board());
        copy.setNotes(node.notes());
        return copy;
    }

    private static int length(List<Cut> cuts) {
        return cuts.stream().mapToInt(cut -> cut.text.length()).sum();
    }

    /** The latest first. If they cannot be read, the record itself must still open. */
    private List<Cut> cuts() {
        try {
            return Json.MAPPER.readerForListOf(Cut.class).readValue(facts.getOrDefault(FACT, "[]"));
        } catch (JsonProcessingException damaged) {
            return new ArrayList<>();
        }
    }

    private void store(List<Cut> cuts) {
        facts.compute(FACT, (key, old) -> cuts.isEmpty() ? null : Json.write(cuts));
    }
}
