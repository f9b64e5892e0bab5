package dev.plyboard.cli.show;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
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
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import jakarta.inject.Inject;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Shows one position. */
@Command(name = "show", description = "Show one position, in the terminal or as a picture.")
public final class ShowCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "GAME", description = "The game. A loaded record usually tells it.")
    @Nullable
    String gameId;

    @Mixin
    GameOptions gameOptions;

    @Mixin
    PositionOptions position;

    private final Tables tables;
    private final Console console;
    private final GlobalOptions globals;
    private final JsonLines json;
    private final TerminalBoard board;

    @Inject
    ShowCommand(Tables tables, Console console, GlobalOptions globals, JsonLines json, TerminalBoard board) {
        this.tables = tables;
        this.console = console;
        this.globals = globals;
        this.json = json;
        this.board = board;
    }

    @Override
    public Integer call() {
        show(tables.open(gameId, gameOptions, position).current());
        return Exit.DONE;
    }

    private <B extends Board, M extends Move> void show(Node<B, M> node) {
        if (globals.json()) {
            json.print(Report.of(node).put("legal", Report.legal(node)));
            return;
        }
        Narrator<B, M> narrator = new Narrator<>(node.game());
        console.out().println(board.draw(Scene.of(node)));
        console.out()
                .println(node.outcome()
                        .map(narrator::announce)
                        .orElseGet(() -> narrator.name(node.board().toMove()) + " to move"));
        console.out().println("Position: " + PositionText.write(node));
    }
}
