package dev.plyboard.cli.study;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.cli.console.Columns;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.console.Style;
import dev.plyboard.engine.review.Judgement;
import dev.plyboard.engine.review.Verdict;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.GameTree;
import java.util.List;
import java.util.stream.Collectors;

/** A review in words, and in JSON. */
final class ReviewReport {
    private ReviewReport() {}

    static Fields fields(Judgement<?, ?> judged) {
        return new Fields()
                .put("ply", judged.ply())
                .put("move", judged.move())
                .put("best", judged.betterLine().get(0))
                .put("loss", judged.loss())
                .put("verdict", judged.verdict().word())
                .put("side", new Narrator<>(judged.before().game()).id(judged.side()))
                .put("chance", judged.played().knownChance().map(chance -> Math.round(chance * 1000) / 1000.0))
                .put("line", judged.betterLine())
                .put("roll", judged.after().isRoll());
    }

    static <B extends Board, M extends Move> void print(
            List<Judgement<B, M>> all, GameTree<B, M> tree, Console console) {
        Narrator<B, M> narrator = new Narrator<>(tree.game());
        List<Judgement<B, M>> turns =
                all.stream().filter(Judgement::isTurningPoint).toList();
        console.say(Style.STRONG, turns.isEmpty() ? "No turning point was found." : "Turning points");
        for (Judgement<B, M> turn : turns) {
            console.say("");
            console.say(
                    Style.BAD,
                    "Move " + turn.ply() + ", " + turn.move() + turn.verdict().sign());
            console.paragraph(turn.sentence());
            Columns lines = new Columns().row("Better:", String.join(" ", turn.betterLine()));
            if (!turn.replies().isEmpty()) {
                lines.row("As played:", turn.move() + " " + String.join(" ", turn.replies()));
            }
            lines.wrapped().forEach(console::say);
        }
        Columns table = new Columns().row("", "Moves", "Blunders", "Mistakes", "Inaccuracies");
        for (Side side : narrator.sides()) {
            List<Judgement<B, M>> own = all.stream()
                    .filter(one -> one.side() == side && !one.after().isRoll())
                    .toList();
            String name = PlainText.excerpt(tree.playerOf(side));
            table.row(
                    narrator.name(side) + (name.isBlank() ? "" : " (" + name + ")"),
                    own.size(),
                    count(own, Verdict.BLUNDER),
                    count(own, Verdict.MISTAKE),
                    count(own, Verdict.INACCURACY));
        }
        console.say("");
        table.lines().forEach(console::say);
        String slight = all.stream()
                .filter(one -> one.verdict() == Verdict.INACCURACY)
                .map(one ->
                        one.ply() + ". " + one.move() + " (" + one.betterLine().get(0) + " is better)")
                .collect(Collectors.joining(", "));
        if (!slight.isEmpty()) {
            console.say("");
            console.paragraph("Inaccuracies: " + slight + ".");
        }
    }

    private static long count(List<? extends Judgement<?, ?>> moves, Verdict verdict) {
        return moves.stream().filter(move -> move.verdict() == verdict).count();
    }
}
