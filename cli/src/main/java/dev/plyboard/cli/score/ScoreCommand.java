package dev.plyboard.cli.score;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.capability.Scoring;
import dev.plyboard.api.capability.Scoring.Proposal;
import dev.plyboard.api.view.View;
import dev.plyboard.cli.board.TerminalBoard;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.console.JsonLines;
import dev.plyboard.cli.options.GameOptions;
import dev.plyboard.cli.options.GlobalOptions;
import dev.plyboard.cli.options.PositionOptions;
import dev.plyboard.cli.options.Tables;
import dev.plyboard.cli.report.Report;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Table;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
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
public final class ScoreCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "The record.")
    Path file = Path.of("");

    @Option(names = "--game", paramLabel = "GAME", description = "The game, if the record does not tell it.")
    @Nullable
    String gameId;

    @Option(names = "--index", paramLabel = "N", description = "Which game of the file, counted from 1.")
    int index = 1;

    @Option(
            names = "--dead",
            paramLabel = "\"A1 B2 ...\"",
            description = "Every dead stone. Without this, the record's marks, else an estimate.")
    @Nullable
    String dead;

    @Mixin
    GameOptions gameOptions;

    private final Tables tables;
    private final Console console;
    private final GlobalOptions globals;
    private final JsonLines json;
    private final TerminalBoard board;

    /** A count, and where its dead pieces came from. */
    private record Count(View view, Outcome outcome, Set<Cell> dead, String source) {
        Count(Proposal proposal, String source) {
            this(proposal.view(), proposal.outcome(), proposal.dead(), source);
        }
    }

    @Inject
    ScoreCommand(Tables tables, Console console, GlobalOptions globals, JsonLines json, TerminalBoard board) {
        this.tables = tables;
        this.console = console;
        this.globals = globals;
        this.json = json;
        this.board = board;
    }

    @Override
    public Integer call() {
        score(tables.open(gameId, gameOptions, PositionOptions.loading(file, index)));
        return Exit.DONE;
    }

    private <B extends Board, M extends Move> void score(Table<B, M> table) {
        Node<B, M> node = table.current();
        Narrator<B, M> narrator = new Narrator<>(node.game());
        Count count = count(node);
        List<String> names = Report.names(node, count.dead());
        Optional<String> claimed = Optional.ofNullable(table.tree().tags().get(GameTree.RESULT));
        if (globals.json()) {
            json.print(Report.of(node)
                    .put("file", file.toString())
                    .putAll(Report.ending(narrator, count.outcome()))
                    .put("dead", names)
                    .put("deadFrom", count.source())
                    .put("claimed", claimed));
            return;
        }
        console.out().println(board.draw(Scene.of(count.view(), node.game())));
        console.out().println("Dead (" + count.source() + "): " + (names.isEmpty() ? "none" : String.join(" ", names)));
        claimed.ifPresent(result -> console.out().println("The record says: " + PlainText.line(result)));
        console.out().println(narrator.announce(count.outcome()));
        console.out().println("Result: " + narrator.margin(count.outcome()));
    }

    private <B extends Board, M extends Move> Count count(Node<B, M> node) {
        Optional<Scoring<B>> offered = node.game().capability(Scoring.class);
        if (offered.isEmpty()) {
            return onTheBoard(node);
        }
        Scoring<B> scoring = offered.get();
        if (dead != null) {
            return new Count(
                    scoring.count(node.board(), new Narrator<>(node.game()).cells(node.board(), dead)), "given");
        }
        return DeadPieces.recordedAt(node)
                .map(recorded -> new Count(scoring.count(node.board(), recorded), "recorded"))
                .orElseGet(() -> new Count(scoring.propose(node.board()), "estimated"));
    }

    private <B extends Board, M extends Move> Count onTheBoard(Node<B, M> node) {
        String rules = node.game().id() + " (" + node.game().settings().variant() + ")";
        if (dead != null && !dead.isBlank()) {
            throw new BadInputException(rules + " has no dead pieces, so --dead does not fit");
        }
        Outcome outcome = node.outcome()
                .orElseThrow(() ->
                        new BadInputException(file + ": the game is not over, and " + rules + " has nothing to count"));
        return new Count(Scene.of(node).view(), outcome, Set.of(), "rules");
    }
}
