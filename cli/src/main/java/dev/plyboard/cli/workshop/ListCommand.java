package dev.plyboard.cli.workshop;

import dev.plyboard.cli.console.Columns;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.console.JsonLines;
import dev.plyboard.cli.options.GlobalOptions;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.exercise.Exercise;
import dev.plyboard.engine.exercise.Mistake;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.workshop.Workshop;
import jakarta.inject.Inject;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** Lists the exercises. */
@Command(name = "list", description = "List the exercises, each game's in rising difficulty.")
final class ListCommand implements Callable<Integer> {
    private final Catalogue catalogue;
    private final Console console;
    private final GlobalOptions globals;
    private final JsonLines json;

    @Inject
    ListCommand(Catalogue catalogue, Console console, GlobalOptions globals, JsonLines json) {
        this.catalogue = catalogue;
        this.console = console;
        this.globals = globals;
        this.json = json;
    }

    @Override
    public Integer call() {
        Columns table = new Columns();
        for (Workshop.Entry entry : new Workshop(catalogue).entries()) {
            Exercise<?, ?> exercise = entry.exercise();
            table.row(exercise.id(), entry.game().title(), exercise.title());
            if (globals.json()) {
                json.print(new Fields()
                        .put("id", exercise.id())
                        .put("game", entry.game().id())
                        .put("title", exercise.title())
                        .put(
                                "mistakes",
                                exercise.mistakes().stream()
                                        .map(Mistake::id)
                                        .distinct()
                                        .toList()));
            }
        }
        if (!globals.json()) {
            table.lines().forEach(line -> console.out().println(PlainText.line(line)));
            console.out().println("\nBegin one with: plyboard workshop start EXERCISE");
        }
        return Exit.DONE;
    }
}
