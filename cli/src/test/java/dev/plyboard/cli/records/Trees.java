package dev.plyboard.cli.records;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Readings;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.engine.tree.Step;
import java.io.ByteArrayInputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;

/** Reading records in tests, and comparing game trees. */
final class Trees {
    static final Catalogue GAMES = Catalogue.discover(Trees.class.getClassLoader());
    static final Records RECORDS = new Records(GAMES);

    private Trees() {}

    static List<Reading> all(Readings readings) {
        List<Reading> all = new ArrayList<>();
        try (readings) {
            readings.forEachRemaining(all::add);
        }
        return all;
    }

    static List<Reading> all(String text) {
        return all(RECORDS.read("test", text, Request.ANY));
    }

    static List<Reading> all(byte[] bytes) {
        return all(RECORDS.read("test", new ByteArrayInputStream(bytes), Request.ANY));
    }

    static Reading only(String text) {
        List<Reading> all = all(text);
        if (all.size() != 1) {
            throw new AssertionError("not one game: " + all);
        }
        return all.get(0);
    }

    /** Everything in a tree, as values to compare. It owes nothing to the writers. */
    static <B extends Board, M extends Move> List<Object> contents(GameTree<B, M> tree) {
        List<Object> contents = new ArrayList<>(
                List.of(tree.game().id(), tree.game().settings().variant(), new HashMap<>(tree.tags())));
        Deque<Node<B, M>> pending = new ArrayDeque<>(List.of(tree.root()));
        while (!pending.isEmpty()) {
            Node<B, M> node = pending.pop();
            boolean showsBoard = node.children().size() != 1 || !(node.step() instanceof Step.Play);
            contents.add(List.of(
                    node.step(),
                    node.notes(),
                    node.children().size(),
                    showsBoard ? List.of(PositionText.write(node), node.outcome()) : ""));
            node.children().forEach(pending::push);
        }
        return contents;
    }
}
