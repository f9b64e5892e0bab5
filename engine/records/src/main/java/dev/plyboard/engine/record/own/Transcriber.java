package dev.plyboard.engine.record.own;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Editing;
import dev.plyboard.engine.record.format.Action;
import dev.plyboard.engine.record.format.Entry;
import dev.plyboard.engine.record.format.SetUp;
import dev.plyboard.engine.record.format.Transcript;
import dev.plyboard.engine.record.format.TreeWalk;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Writes a game tree down as a transcript. */
public final class Transcriber {
    private Transcriber() {}

    /** All that a tree holds, with the lines that were kept unplayed back in their places, and any current node marked. */
    public static <B extends Board, M extends Move> Transcript<B, M> transcriptOf(
            GameTree<B, M> tree, Optional<Node<?, ?>> current) {

        Transcript<B, M> transcript = new Transcript<>(tree.game(), entryOf(tree.root()));
        transcript.tags().putAll(tree.tags());
        Map<Node<?, ?>, Entry> entries = new HashMap<>(Map.of(tree.root(), transcript.root()));
        TreeWalk.beneath(tree.root(), Node::children, transcript.root(), (parent, node) -> {
            Entry entry = parent.add(entryOf(node));
            entries.put(node, entry);
            return entry;
        });
        entries.values().forEach(entry -> IllegalLines.restore(entry, tree.game()));
        current.map(entries::get).ifPresent(entry -> entry.setCurrent(true));
        stateWinByFoul(tree.root().lineEnd().beforeRemarks(), transcript);
        return transcript;
    }

    /** In any format, the result is what tells a foul that lost the game from an illegal move. */
    private static <B extends Board, M extends Move> void stateWinByFoul(Node<B, M> end, Transcript<B, M> transcript) {
        Optional<Editing<B, M>> editing = end.game().capability(Editing.class);
        if (end.step() instanceof Step.Play<M> play
                && editing.isPresent()
                && end.parent()
                        .flatMap(before -> editing.get().loseByFoul(before.board(), play.move()))
                        .isPresent()
                && end.path().stream().noneMatch(IllegalLines::holdsMainLine)) {
            end.outcome()
                    .filter(outcome ->
                            outcome.winner().filter(transcript::statesWinOf).isEmpty())
                    .ifPresent(outcome ->
                            transcript.tags().put(GameTree.RESULT, new Narrator<>(end.game()).margin(outcome)));
        }
    }

    /** The step and notes of one node, without its children. */
    public static <B extends Board, M extends Move> Entry entryOf(Node<B, M> node) {
        Game<B, M> game = node.game();
        Action action = new Action.Event(node.step());
        if (node.step() instanceof Step.Play<M> play) {
            action = new Action.Play(
                    Optional.of(play.side()), node.moveText(game.notation()).orElseThrow());
        } else if (node.step() instanceof Step.SetUp) {
            action = SetUp.between(game, node.parent().map(Node::board).orElseGet(game.rules()::start), node.board());
        }
        Entry entry = new Entry(0, action);
        entry.setNotes(node.notes());
        return entry;
    }
}
