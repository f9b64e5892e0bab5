package dev.plyboard.cli.workshop;

import dev.plyboard.cli.options.Parent;
import jakarta.inject.Inject;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** Lists the exercises, like {@code workshop list}, and holds the other commands. */
@Command(
        name = "workshop",
        description = "Write the rules yourself, and have them graded.",
        footer = {
            "%nExamples:",
            "  plyboard workshop list",
            "  plyboard workshop start gomoku-five --dir five",
            "  plyboard workshop grade five"
        })
public final class WorkshopCommand implements Callable<Integer>, Parent {
    private final ListCommand list;
    private final List<Object> subcommands;

    @Inject
    WorkshopCommand(ListCommand list, StartCommand start, GradeCommand grade, SolutionCommand solution) {
        this.list = list;
        subcommands = List.of(list, start, grade, solution);
    }

    @Override
    public List<Object> subcommands() {
        return subcommands;
    }

    @Override
    public Integer call() {
        return list.call();
    }
}
