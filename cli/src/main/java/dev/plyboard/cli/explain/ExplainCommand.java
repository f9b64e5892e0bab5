package dev.plyboard.cli.explain;

import dev.plyboard.api.BadInputException;
import dev.plyboard.cli.board.TerminalBoard;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.options.GameOptions;
import dev.plyboard.cli.options.PositionLoader;
import dev.plyboard.cli.options.PositionOptions;
import dev.plyboard.cli.options.ViewOption;
import dev.plyboard.cli.prompt.Prompt;
import dev.plyboard.engine.explain.Explanation;
import dev.plyboard.engine.explain.Explanation.Step;
import dev.plyboard.engine.file.OutputFiles;
import dev.plyboard.engine.tree.Node;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Shows how the rules decide one move. */
@Command(
        name = "explain",
        description = "Watch the rules decide a move, step by step, with their code.",
        footer = {
            "%nThe exit code is 1 if the move is refused.",
            "%nExamples:",
            "  plyboard explain go --position \".../OOX/X.. b\" B1",
            "  plyboard explain checkers --moves \"11-15 22-18\" 9-13 --brief",
            "  plyboard explain --load game.sgf --ply 50 Q16 --out slide.png"
        })
public final class ExplainCommand implements Callable<Integer> {
    @Parameters(
            arity = "1..2",
            paramLabel = "[GAME] MOVE",
            hideParamSyntax = true,
            description = "The game, unless a record tells it, and the move, legal or not.")
    List<String> words = new ArrayList<>();

    @Mixin
    GameOptions gameOptions;

    @Mixin
    PositionOptions position;

    @Mixin
    ViewOption view;

    @Option(names = "--brief", description = "Print just the sentences and the last board.")
    boolean brief;

    @Option(names = "--step", paramLabel = "N", description = "Print or draw just one step.")
    @Nullable
    Integer step;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Write a .svg or .png for each step, a folder of .svg files, or one .gif.")
    @Nullable
    Path out;

    private final PositionLoader loader;
    private final Console console;
    private final Provider<Prompt> prompts;
    private final OutputFiles outputFiles;

    @Inject
    ExplainCommand(PositionLoader loader, Console console, Provider<Prompt> prompts, OutputFiles outputFiles) {
        this.outputFiles = outputFiles;
        this.loader = loader;
        this.console = console;
        this.prompts = prompts;
    }

    @Override
    public Integer call() {
        if (words.size() > 2 || (words.size() == 1 && !position.loadsRecord())) {
            throw new BadInputException("name a game and one move, as in 'plyboard explain GAME MOVE'");
        }
        String game = words.size() == 2 ? words.get(0) : null;
        Node<?, ?> node = loader.open(game, gameOptions, position, view);
        if (node.isPartial() && node.tree().viewer().getAsInt() != node.seatToMove()) {
            throw new BadInputException("only the seat to move knows which moves there are; give --seat "
                    + (node.seatToMove() + 1) + ", or --seat all");
        }
        Explanation explanation =
                loader.watchdog().guard(node.game(), () -> Explanation.of(node, words.get(words.size() - 1)));
        List<Step> chosen = step == null ? explanation.steps() : List.of(Walkthrough.step(explanation, step));
        List<Path> files = out == null
                ? List.of()
                : new SlideFiles(outputFiles)
                        .write(chosen.stream().map(Step::slide).toList(), out);
        if (console.wantsJson()) {
            console.print(StepsReport.of(explanation, chosen).put("files", files));
        } else if (files.isEmpty()) {
            tell(explanation);
        } else {
            console.say(explanation.last().sentence());
            files.forEach(file -> console.say("Wrote " + file));
        }
        return explanation.verdict().isLegal() ? Exit.DONE : Exit.FAILED;
    }

    private void tell(Explanation explanation) {
        Walkthrough walkthrough =
                new Walkthrough(explanation, console::say, scene -> TerminalBoard.printApart(scene, console));
        if (step != null) {
            walkthrough.step(step);
        } else if (brief) {
            walkthrough.outline();
        } else {
            try (Prompt prompt = prompts.get()) {
                int number = 1;
                do {
                    walkthrough.step(number++);
                } while (number <= explanation.steps().size() && goesOn(prompt));
            }
        }
    }

    /** A person reads one step at a time. */
    private boolean goesOn(Prompt prompt) {
        return !console.screen().interactive() || prompt.goesOn("Enter for the next step, q to stop");
    }
}
