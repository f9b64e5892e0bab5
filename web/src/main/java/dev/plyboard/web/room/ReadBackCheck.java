package dev.plyboard.web.room;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Readings;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.format.Fault;
import dev.plyboard.engine.record.format.RecordLimits;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.record.own.IllegalLines;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import io.javalin.http.ContentTooLargeResponse;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** An editable record can hold whatever its file did, so it is read back before it is accepted. */
record ReadBackCheck(Records records) {
    /** Up to here, reading a whole tree takes no time that anybody would notice. */
    private static final int FEW_NODES = 1000;

    /** Of a large tree, only the lines to some nodes are read: the main line, and those that an edit has touched. */
    <B extends Board, M extends Move> void require(GameTree<B, M> tree, List<Node<B, M>> ends) {
        requireWhole(isLargeButWithinLimits(tree) ? linesOf(tree, ends) : tree);
    }

    private void requireWhole(GameTree<?, ?> tree) {
        int size = Room.size(tree);
        String text = Records.write(tree, Records.OWN_FORMAT).text();
        try (Readings copy = records.read("the review", text, Request.ANY)) {
            Reading reading = copy.next();
            Optional<Fault> fault = reading.fault();
            if (fault.filter(found -> found.rule().equals(RecordLimits.RULE)).isPresent()) {
                throw new ContentTooLargeResponse(
                        "once saved, " + fault.orElseThrow().message());
            } else if (reading.replay()
                    .filter(replay -> Room.size(replay.tree()) == size)
                    .isEmpty()) {
                throw new BadInputException("this review could not be opened again, so it is not saved"
                        + fault.map(found -> ": " + found.message()).orElse(""));
            }
        }
    }

    private static boolean isLargeButWithinLimits(GameTree<?, ?> tree) {
        record Visit(Node<?, ?> node, int depth) {}
        int nodes = 0;
        int unplayed = 0;
        int deepest = 0;
        Deque<Visit> waiting = new ArrayDeque<>(List.of(new Visit(tree.root(), 0)));
        for (; !waiting.isEmpty(); nodes++) {
            Visit visit = waiting.pop();
            deepest = Math.max(deepest, visit.depth);
            unplayed += IllegalLines.mostStepsIn(visit.node.notes());
            List<? extends Node<?, ?>> children = visit.node.children();
            for (Node<?, ?> child : children) {
                waiting.push(new Visit(child, visit.depth + (children.size() > 1 ? 1 : 0)));
            }
        }
        return nodes > FEW_NODES && nodes + unplayed < RecordLimits.NODES && deepest + 1 < RecordLimits.DEPTH;
    }

    private static <B extends Board, M extends Move> GameTree<B, M> linesOf(
            GameTree<B, M> tree, List<Node<B, M>> ends) {
        Set<Node<B, M>> kept = new HashSet<>();
        ends.forEach(end -> kept.addAll(end.path()));
        return tree.only(kept::contains);
    }
}
