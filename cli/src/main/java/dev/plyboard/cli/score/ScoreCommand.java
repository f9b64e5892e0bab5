package dev.plyboard.cli.score;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.capability.Scoring;
import dev.plyboard.api.capability.Scoring.Proposal;
import dev.plyboard.cli.board.TerminalBoard;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.options.PositionLoader;
import dev.plyboard.cli.options.RecordOptions;
import dev.plyboard.cli.report.PositionReport;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.ClaimedResult;
import dev.plyboard.engine.tree.DeadPieces;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Counts the end of a record, through the game's {@link Scoring}. */
@Command(
        name = "score",
        description = "Count a finished game.",
        footer = {
            "%nExamples:",
            "  plyboard score game.sgf",
            "  plyboard score game.sgf --variant japanese -o komi=6.5 --dead \"G17 P17 Q17\""
        })
public final class ScoreCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "The record.")
    Path file = Path.of("");

    @Option(names = "--index", paramLabel = "N", description = "Which game of the file, counted from 1.")
    int index = 1;

    @Option(
            names = "--dead",
            paramLabel = "\"A1 B2 ...\"",
            description = "Every dead stone. Without this, the record's marks, else an estimate.")
    @Nullable
    String dead;

    @Mixin
    RecordOptions options;

    private final PositionLoader loader;
    private final Console console;

    @Inject
    ScoreCommand(PositionLoader loader, Console console) {
        this.loader = loader;
        this.console = console;
    }

    @Override
    public void run() {
        score(loader.load(file, index, options));
    }

    private <B extends Board, M extends Move> void score(Node<B, M> node) {
        Narrator<B, M> narrator = new Narrator<>(node.game());
        Optional<Proposal> count = count(node);
        Optional<Outcome> counted = count.map(Proposal::outcome).filter(unused -> isCounted(node));
        Optional<Outcome> result = counted.or(node::result);
        Optional<String> brief = counted.map(narrator::margin).or(node::briefResult);
        Optional<String> estimate =
                count.filter(unused -> counted.isEmpty()).map(open -> narrator.margin(open.outcome()));
        List<String> names =
                PositionReport.names(node, count.map(Proposal::dead).orElse(Set.of()));
        String source = count.isEmpty() ? "rules" : dead != null ? "given" : PositionReport.deadFrom(node);
        Optional<String> claimed = Optional.ofNullable(node.tree().tags().get(GameTree.RESULT));
        if (console.wantsJson()) {
            Fields report = PositionReport.of(node).put("file", file);
            result.ifPresent(ended -> report.putAll(PositionReport.ending(narrator, ended)));
            console.print(report.put("result", brief)
                    .put("over", result.isPresent())
                    .put("estimate", estimate)
                    .put("dead", names)
                    .put("deadFrom", source)
                    .put("claimed", claimed));
            return;
        }
        Scene scene = count.map(made -> Scene.of(made.view(), node.game())).orElseGet(() -> Scene.of(node));
        TerminalBoard.print(scene, console);
        if (count.isPresent()) {
            console.line("Dead (%s): %s", source, names.isEmpty() ? "none" : String.join(" ", names));
        }
        claimed.ifPresent(text -> console.line("The record says: %s", text));
        estimate.ifPresent(margin -> console.line("Estimate of the board as it stands: %s", margin));
        console.line("%s", result.map(narrator::announce).orElse("The game is not finished"));
        brief.ifPresent(text -> console.line("Result: %s", text));
    }

    /** A record may lack the last passes. Its game was counted all the same if it says so, or if the dead are named. */
    private boolean isCounted(Node<?, ?> node) {
        if (dead != null || node.endsByCount()) {
            return true;
        }
        ClaimedResult claim = ClaimedResult.of(node.tree());
        return node.result().isEmpty()
                && !claim.isVoid()
                && (claim.isCount() || DeadPieces.recordedAt(node).isPresent());
    }

    private <B extends Board, M extends Move> Optional<Proposal> count(Node<B, M> node) {
        Optional<Scoring<B>> scoring = node.game().capability(Scoring.class);
        if (scoring.isPresent()) {
            return dead == null
                    ? node.count()
                    : Optional.of(
                            scoring.get().count(node.board(), new Narrator<>(node.game()).cells(node.board(), dead)));
        }
        String rules = node.game().id() + " (" + node.game().settings().variant() + ")";
        if (dead != null && !dead.isBlank()) {
            throw new BadInputException(rules + " has no dead pieces, so --dead does not fit");
        } else if (node.result().isEmpty()) {
            throw new BadInputException(file + ": the game is not over, and " + rules + " has nothing to count");
        }
        return Optional.empty();
    }
}
