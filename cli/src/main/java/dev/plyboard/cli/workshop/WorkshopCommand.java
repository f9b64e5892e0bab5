package dev.plyboard.cli.workshop;

import dev.plyboard.api.Game;
import dev.plyboard.cli.author.Launcher;
import dev.plyboard.cli.console.Columns;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.console.Style;
import dev.plyboard.cli.options.GameOptions;
import dev.plyboard.cli.options.GlobalOptions;
import dev.plyboard.cli.options.Parent;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.exercise.Exercise;
import dev.plyboard.engine.exercise.Mistake;
import dev.plyboard.engine.rulebook.Book;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.workshop.AssignmentHandout;
import dev.plyboard.engine.workshop.StarterProject;
import dev.plyboard.engine.workshop.Workshop;
import jakarta.inject.Inject;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Hands out the exercises. With no subcommand it lists them. */
@Command(
        name = "workshop",
        addMethodSubcommands = false,
        description = "Write the rules yourself, and have them graded.",
        footer = {
            "%nExamples:",
            "  plyboard workshop list",
            "  plyboard workshop start gomoku-five --dir five",
            "  plyboard workshop grade five"
        })
public final class WorkshopCommand implements Callable<Integer>, Parent {
    private final Catalogue catalogue;
    private final Console console;
    private final GlobalOptions globals;
    private final GradeCommand grade;

    @Inject
    WorkshopCommand(Catalogue catalogue, Console console, GlobalOptions globals, GradeCommand grade) {
        this.catalogue = catalogue;
        this.console = console;
        this.globals = globals;
        this.grade = grade;
    }

    /** In the order in which a student needs them. */
    @Override
    public List<Object> subcommands() {
        return List.of(method("call"), method("start"), method("assign"), grade, method("solution"));
    }

    private static Method method(String name) {
        return CommandLine.getCommandMethods(WorkshopCommand.class, name).get(0);
    }

    @Override
    @Command(name = "list", description = "List the exercises, each game's in rising difficulty.")
    public Integer call() {
        Columns table = new Columns();
        for (Workshop.Entry entry : new Workshop(catalogue).entries()) {
            Exercise<?, ?> exercise = entry.exercise();
            table.row(exercise.id(), entry.game().title(), exercise.title());
            console.report(() -> new Fields()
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
        if (!console.wantsJson()) {
            table.lines().forEach(console::say);
            console.out().println("\nBegin one with: plyboard workshop start EXERCISE");
        }
        return Exit.DONE;
    }

    @Command(name = "start", description = "Write a folder with the task, a file to complete and example tests.")
    int start(
            @Parameters(paramLabel = "EXERCISE", description = "An id from 'workshop list'.") String id,
            @Option(names = "--dir", paramLabel = "DIR", description = "Where to write; by default ./EXERCISE.")
                    @Nullable
                    Path dir)
            throws IOException {
        Exercise<?, ?> exercise = new Workshop(catalogue).get(id).exercise();
        StarterProject starter = new StarterProject(exercise);
        Path folder = Objects.requireNonNullElse(dir, Path.of(exercise.id()));
        List<Path> files = starter.scaffold().writeTo(folder);
        Path file = folder.resolve(starter.file());
        if (console.wantsJson()) {
            console.print(new Fields()
                    .put("id", exercise.id())
                    .put("dir", folder)
                    .put("file", file)
                    .put("files", files));
            return Exit.DONE;
        }
        String next = Launcher.command(List.of("workshop", "grade", folder.toString()), globals.plugins());
        console.say(Style.STRONG, exercise.title());
        console.say("\n" + exercise.handout().task().strip() + "\n");
        new Columns()
                .row("Read", folder.resolve("README.md") + " (this task, and the API)")
                .row("Complete", file)
                .row("Then run", next)
                .lines()
                .forEach(console::say);
        return Exit.DONE;
    }

    @Command(
            name = "assign",
            description = "Write a handout in which a student writes a whole game. It holds no solution.")
    int assign(
            @Parameters(paramLabel = "GAME", description = "A game of the shelf, or your own with --plugin FILE.")
                    String id,
            @Mixin GameOptions options,
            @Option(names = "--dir", paramLabel = "DIR", description = "Where to write; by default ./GAME.") @Nullable
                    Path dir)
            throws IOException {
        Game<?, ?> model = options.choice().applyTo(catalogue.get(id));
        AssignmentHandout handout = new AssignmentHandout(model);
        Path folder = Objects.requireNonNullElse(dir, Path.of(model.id()));
        List<Path> files = handout.scaffold(catalogue.isOnShelf(model)).writeTo(folder);
        handout.objectionToModel()
                .ifPresent(why ->
                        console.warn("a student who handed in your model would get no mark: a submission " + why));
        Set<String> helpers = handout.skeleton().givenHelpers();
        if (console.wantsJson()) {
            console.print(new Fields()
                    .put("id", model.id())
                    .put("dir", folder)
                    .put("file", folder.resolve(handout.file()))
                    .put("files", files)
                    .put("rules", handout.rules())
                    .put("givenHelpers", helpers));
            return Exit.DONE;
        }
        new Columns()
                .row("Hand out", folder)
                .row("They complete", folder.resolve(handout.file()))
                .row("Rules marked", String.join(", ", handout.rules()))
                .row(
                        "Helpers given",
                        helpers.isEmpty()
                                ? "none"
                                : String.join(", ", helpers) + " (the board cannot be drawn without them)")
                .row(
                        "Mark with",
                        Launcher.command(
                                List.of("workshop", "grade", "HANDED-IN", "--handout", folder.toString()),
                                globals.plugins()))
                .wrapped()
                .forEach(console::say);
        if (!Book.isWritten(model)) {
            console.say(
                    "\nThe game has no rule chapter, so README.md has only its comments. Read it, and add what it lacks.");
        }
        if (catalogue.isOnShelf(model)) {
            console.say(
                    "\nThe shelf's sources are public, so this is for practice. For marks, assign a game of your own.");
        }
        return Exit.DONE;
    }

    @Command(name = "solution", description = "Print an exercise's model solution.")
    int solution(@Parameters(paramLabel = "EXERCISE", description = "An id from 'workshop list'.") String id) {
        Exercise<?, ?> exercise = new Workshop(catalogue).get(id).exercise();
        String source = exercise.handout().solution();
        if (console.wantsJson()) {
            console.print(new Fields()
                    .put("id", exercise.id())
                    .put("file", new StarterProject(exercise).file())
                    .put("source", source));
        } else {
            console.out().print(PlainText.lines(source));
        }
        return Exit.DONE;
    }
}
