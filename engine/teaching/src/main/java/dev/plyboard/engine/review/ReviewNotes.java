package dev.plyboard.engine.review;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.engine.record.MoveSigns;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import java.util.List;
import java.util.regex.Pattern;

/** Writes verdicts into a game: a sign and a comment on each bad move, and the better line beside it. It only adds. */
public final class ReviewNotes {
    /** An earlier review's line of a comment gives way to the new one. */
    private static final Pattern OWN_LINE = Pattern.compile(
            "(?m)\\n?^(?:Inaccuracy|Mistake|Blunder): .* chance falls from \\d+% to \\d+%\\. \\S+ is better\\.$");

    private ReviewNotes() {}

    /** Adds the judgements of the line that leads to a node. */
    public static <B extends Board, M extends Move> void add(List<Judgement<B, M>> judgements, Node<B, M> end) {
        List<Node<B, M>> moves = end.path().stream()
                .filter(node -> node.step() instanceof Step.Play)
                .toList();
        for (Judgement<B, M> judgement : judgements) {
            Node<B, M> node = moves.get(judgement.ply() - 1);
            if (judgement.verdict() != Verdict.GOOD) {
                MoveSigns.give(node, judgement.verdict().sign());
                String kept = OWN_LINE.matcher(node.notes().comment()).replaceAll("");
                node.setNotes(node.notes().withComment((kept.isEmpty() ? "" : kept + "\n") + judgement.comment()));
                addLine(
                        node.parent().orElseThrow(),
                        judgement.side(),
                        Judgement.shown(judgement.best()).line());
            }
        }
    }

    /** Adds a line whose first move is a side's, as far as the rules allow it, and gives the node after that move. */
    public static <B extends Board, M extends Move> Node<B, M> addLine(Node<B, M> from, Side side, List<M> line) {
        Step<M> step = new Step.Play<>(side, line.get(0));
        Node<B, M> first = from.children().stream()
                .filter(child -> child.step().equals(step))
                .findFirst()
                .orElseGet(() -> from.addUnchecked(
                        step, Analyst.turnOf(side, from).aside(line.get(0)).board()));
        Node<B, M> node = first;
        for (int index = 1; index < line.size() && node.check(line.get(index)).isEmpty(); index++) {
            node = node.play(line.get(index));
        }
        return first;
    }
}
