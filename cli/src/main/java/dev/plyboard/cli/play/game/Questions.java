package dev.plyboard.cli.play.game;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.view.Mark;
import dev.plyboard.cli.explain.StepsReport;
import dev.plyboard.cli.explain.Walkthrough;
import dev.plyboard.cli.report.PositionReport;
import dev.plyboard.engine.explain.Explanation;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Analysis.Candidate;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Watchdog;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Answers a player's questions about the position, and changes nothing. */
record Questions<B extends Board, M extends Move>(Commentary<B, M> commentary, GameOutput output) {
    private static final int HINTS = 3;

    List<String> legalMoves() {
        return node().legalMoves().stream().map(commentary::write).toList();
    }

    void listMoves() {
        output.report(() -> PositionReport.of(node()).put("legal", PositionReport.legal(node())));
        output.sayAll(
                legalMoves().isEmpty()
                        ? List.of(
                                node().outcome().isPresent()
                                        ? "There are no moves: play has ended."
                                        : "Only the seat to move knows which moves there are.")
                        : legalMoves());
    }

    void help() {
        String example = legalMoves().stream()
                .skip(legalMoves().size() / 2)
                .findFirst()
                .map(move -> ", such as " + move + ",")
                .orElse("");
        output.say(output.keys() + "Type a move" + example + " or one of these:\n" + Word.help());
    }

    void hint(Programs<B, M> programs) {
        if (node().outcome().isPresent()) {
            throw new BadInputException("play has ended, so there is no move to suggest");
        } else if (node().isChanceTurn()) {
            throw new BadInputException("the next move is a roll, so there is no move to suggest");
        }
        Supplier<Analysis<M>> advice = programs.adviceAt(node(), HINTS);
        output.tellWhenFound("Looking for a hint", programs.canBeHurried(Programs.ADVISER), () -> {
            Analysis<M> analysis = advice.get();
            return () -> tell(analysis);
        });
    }

    private void tell(Analysis<M> analysis) {
        String others = analysis.candidates().stream().skip(1).map(this::weigh).collect(Collectors.joining(", "));
        output.report(() -> PositionReport.of(node()).put("hint", node().write(analysis.best())));
        commentary.draw(commentary.scene().withMark(Mark.FOCUS, analysis.best().path()));
        output.say("Hint: " + weigh(analysis.candidates().get(0)) + (others.isEmpty() ? "" : "; then " + others));
    }

    void estimate() {
        output.tellWhenFound("Estimating", true, () -> {
            Scene shaded = Scene.estimateOf(node(), commentary.theme());
            return () -> {
                commentary.draw(shaded);
                output.report(() -> PositionReport.of(node()).putAll(PositionReport.forecast(node())));
            };
        });
    }

    /** How the rules decide a move, which is not played. */
    void why(String typed) {

        output.tellWhenFound("Asking the rules", true, () -> {
            Explanation explanation = Watchdog.USUAL.guard(
                    node().game(), () -> Explanation.of(node(), commentary.theme(), Walkthrough.moveIn(typed)));
            return () -> {
                output.report(() -> StepsReport.of(explanation));
                new Walkthrough(explanation, output::say, commentary::draw).answer(typed);
            };
        });
    }

    private String weigh(Candidate<M> candidate) {
        return commentary.write(candidate.move())
                + candidate
                        .knownChance()
                        .map(chance -> " (" + Math.round(100 * chance) + "%)")
                        .orElse("");
    }

    private Node<B, M> node() {
        return commentary.node();
    }
}
