package dev.plyboard.cli.show;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Presentation;
import dev.plyboard.cli.board.TerminalBoard;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.options.GameOperand;
import dev.plyboard.cli.options.OptionRange;
import dev.plyboard.cli.options.PositionArguments;
import dev.plyboard.cli.options.PositionLoader;
import dev.plyboard.cli.options.Themes;
import dev.plyboard.cli.options.ViewOption;
import dev.plyboard.cli.report.PositionReport;
import dev.plyboard.engine.file.OutputFiles;
import dev.plyboard.engine.picture.Picture;
import dev.plyboard.engine.picture.Slide;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Shows one position. */
@Command(
        name = "show",
        description = "Show one position, in the terminal or as a picture.",
        footer = {
            "%nExamples:",
            "  plyboard show go --size 9 --moves \"E5 C3 G3\"",
            "  plyboard show checkers --position \"W:WK10,21:B1,15\" --json",
            "  plyboard show --load game.sgf --ply 50 --out diagram.svg",
            "  plyboard show --load game.pdn --out game.gif"
        })
public final class ShowCommand implements Runnable, GameOperand {
    @Mixin
    PositionArguments position = new PositionArguments();

    @Mixin
    ViewOption view = new ViewOption();

    @Option(names = "--out", paramLabel = "FILE", description = "Write a .svg or .png, or the whole game as a .gif.")
    @Nullable
    Path out;

    @Option(names = "--numbers", paramLabel = "N", description = "Number only the last N moves in the picture.")
    int numbers = Picture.ALL_MOVES;

    @Option(names = "--estimate", description = "Shade each point by who is expected to own it, in a game such as Go.")
    boolean estimate;

    @Option(names = "--theme", paramLabel = "NAME", description = "Another look; 'games GAME' lists them.")
    String theme = Themes.DEFAULT;

    private final PositionLoader loader;
    private final Console console;
    private final OutputFiles outputFiles;

    @Inject
    ShowCommand(PositionLoader loader, Console console, OutputFiles outputFiles) {
        this.outputFiles = outputFiles;
        this.loader = loader;
        this.console = console;
    }

    @Override
    public void setGame(String id) {
        position.setGame(id);
    }

    @Override
    public void run() {
        OptionRange.atLeast("--numbers", numbers, 0);
        show(position.open(loader, view));
    }

    private <B extends Board, M extends Move> void show(Node<B, M> node) {
        Presentation<B, M> presentation = Themes.named(theme, node.game());
        if (out != null) {
            Picture picture = Picture.forFile(out.toString());
            outputFiles.write(
                    out,
                    estimate
                            ? picture.of(List.of(Slide.estimateOf(node, presentation)))
                            : picture.of(node, presentation, numbers));
        }
        if (console.wantsJson()) {
            console.print(PositionReport.of(node)
                    .put("result", Optional.ofNullable(node.tree().tags().get(GameTree.RESULT)))
                    .put("legal", PositionReport.legal(node)));
        } else if (out != null) {
            console.line("Wrote %s", out);
        } else {
            print(node, presentation);
        }
    }

    private <B extends Board, M extends Move> void print(Node<B, M> node, Presentation<B, M> presentation) {
        Narrator<B, M> narrator = new Narrator<>(presentation);
        TerminalBoard.print(estimate ? Scene.estimateOf(node, presentation) : Scene.of(node, presentation), console);
        console.say("Position: " + PositionText.write(node));
        if (!node.notes().comment().isBlank()) {
            console.say("Comment: " + node.notes().comment().strip());
        }
        if (node.endsByCount()) {
            List<String> dead =
                    PositionReport.names(node, node.count().orElseThrow().dead());
            if (!dead.isEmpty()) {
                console.say("Dead (" + PositionReport.deadFrom(node) + "): " + String.join(" ", dead));
            }
        }
        String state = node.result()
                .map(narrator::announce)
                .orElseGet(
                        () -> narrator.name(node.board().toMove()) + (node.isChanceTurn() ? " to roll" : " to move"));
        console.line("%s", state);
    }
}
