package dev.plyboard.cli.study;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.learn.QuizPrompt;
import dev.plyboard.cli.learn.QuizPrompt.Item;
import dev.plyboard.cli.options.OptionRange;
import dev.plyboard.cli.options.RecordOptions;
import dev.plyboard.engine.file.DataFolder;
import dev.plyboard.engine.file.OutputFiles;
import dev.plyboard.engine.file.StorageException;
import dev.plyboard.engine.puzzle.MissedPuzzles;
import dev.plyboard.engine.puzzle.ProblemFile;
import dev.plyboard.engine.puzzle.Puzzle;
import dev.plyboard.engine.puzzle.PuzzleMaker;
import dev.plyboard.engine.puzzle.PuzzleRun;
import dev.plyboard.engine.record.Readings;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.tree.PositionText;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Sets puzzles: those of a file, those that can be made from its games, or those that were missed. */
@Command(
        name = "puzzles",
        description =
                "Solve the problems in a file, or puzzles made from its games. With no file, those that you missed.",
        footer = "%nExample: plyboard puzzles games.pdn --make mistakes --name Ann")
public final class PuzzlesCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", arity = "0..1", description = "Problems, or games for --make, in any format.")
    @Nullable
    Path file;

    @Option(
            names = "--make",
            paramLabel = "FROM",
            description = "Make puzzles from the games' mistakes, or from their forced wins: mistakes or wins.")
    @Nullable
    String make;

    @Option(
            names = "--name",
            paramLabel = "TEXT",
            description = "With --make, only for this side, or players with this in their name.")
    Optional<String> name = Optional.empty();

    @Option(
            names = "--index",
            paramLabel = "N",
            description = "With --make, only this game. Otherwise the puzzle to begin at.")
    @Nullable
    Integer index;

    @Option(names = "--out", paramLabel = "FILE", description = "Write the puzzles as a problem file, and play none.")
    @Nullable
    Path out;

    @Option(names = "--list", description = "List the puzzles, and play none.")
    boolean list;

    @Mixin
    final AnalystOptions analyst;

    @Mixin
    RecordOptions options;

    private final Records records;
    private final Console console;
    private final OutputFiles outputFiles;
    private final QuizPrompt prompt;
    private final MissedPuzzles missed;

    @Inject
    PuzzlesCommand(
            Records records,
            AnalystOptions analyst,
            Console console,
            OutputFiles outputFiles,
            QuizPrompt prompt,
            DataFolder data) {
        this.records = records;
        this.analyst = analyst;
        this.console = console;
        this.outputFiles = outputFiles;
        this.prompt = prompt;
        missed = new MissedPuzzles(data, records);
    }

    @Override
    public Integer call() throws IOException {
        if (make == null && name.isPresent()) {
            throw new BadInputException("--name chooses whose puzzles to make, so it needs --make");
        } else if (out != null && file != null && Files.exists(out) && Files.isSameFile(file, out)) {
            throw new BadInputException("the puzzles would replace " + file + "; name another file");
        } else if (out != null) {
            outputFiles.open(out).close();
        }
        List<Puzzle<?, ?>> puzzles = make == null ? read() : made(make);
        int first = make == null && index != null && !puzzles.isEmpty()
                ? OptionRange.within("--index", index, 1, puzzles.size())
                : 1;
        if (puzzles.isEmpty()) {
            console.line(
                    "%s",
                    make == null ? "No missed puzzle is waiting. Name a file of problems." : "No puzzle was found.");
        } else if (out != null) {
            write(puzzles.subList(first - 1, puzzles.size()), out);
        } else if (list || console.wantsJson()) {
            IntStream.range(first - 1, puzzles.size()).forEach(place -> describe(puzzles.get(place), place + 1));
        } else {
            // A stream's iterator takes one at a time only where it maps one to one.
            prompt.setAll(
                    "Puzzle",
                    () -> IntStream.range(first - 1, puzzles.size())
                            .mapToObj(place -> item(puzzles.get(place), (place + 1) + " of " + puzzles.size()))
                            .filter(Optional::isPresent)
                            .map(Optional::orElseThrow)
                            .iterator());
        }
        return Exit.DONE;
    }

    private List<Puzzle<?, ?>> read() {
        ProblemFile problems;
        if (file == null) {
            problems = missed.list();
        } else {
            try (Readings readings = records.read(file, options.request(false))) {
                problems = ProblemFile.read(readings);
            }
        }
        problems.warnings().forEach(fault -> console.warn(PlainText.line(fault)));
        return problems.puzzles();
    }

    private List<Puzzle<?, ?>> made(String from) {
        PuzzleSearch.Source source = Stream.of(PuzzleSearch.Source.values())
                .filter(known -> known.name().equalsIgnoreCase(from))
                .findFirst()
                .orElseThrow(() -> Spelling.unknown("source of puzzles", from, List.of("mistakes", "wins")));
        if (file == null) {
            throw new BadInputException("--make needs a file of games");
        }
        try (Readings games = records.read(file, options.request(false))) {
            return new PuzzleSearch(source, name, analyst, console)
                    .in(index == null ? games : List.of(games.skipTo(index)).iterator());
        }
    }

    private void write(List<Puzzle<?, ?>> puzzles, Path target) {
        String format = records.formatNamedBy(target).orElse(Records.OWN_FORMAT);
        // The search has been long, so its fruit is not thrown away for the sake of a name.
        boolean fits = puzzles.stream()
                .map(puzzle -> puzzle.start().game())
                .allMatch(game -> Records.formatsOf(game).contains(format) && Records.holdsCollections(game, format));
        if (!fits) {
            console.warn(format + " cannot hold these puzzles, so they are written as " + Records.OWN_FORMAT);
        }
        String text = puzzles.stream()
                .map(puzzle -> Records.write(puzzle.start().tree(), fits ? format : Records.OWN_FORMAT)
                        .text())
                .collect(Collectors.joining("\n"));
        outputFiles.write(target, text.getBytes(UTF_8));
        if (console.wantsJson()) {
            console.print(new Fields().put("out", target).put("puzzles", puzzles.size()));
        } else {
            console.line("Wrote %s to %s", PlainText.count(puzzles.size(), "puzzle"), target);
        }
    }

    private void describe(Puzzle<?, ?> puzzle, int number) {
        if (console.wantsJson()) {
            console.print(new Fields()
                    .put("index", number)
                    .put("title", puzzle.title())
                    .put("game", puzzle.start().game().id())
                    .put("kind", puzzle.kind().name().toLowerCase(Locale.ROOT))
                    .put(
                            "position",
                            PositionText.write(
                                    puzzle.start().seenBy(puzzle.start().seatToMove())))
                    .put("solutions", puzzle.solutions())
                    .put("missed", missed.holds(puzzle)));
        } else {
            console.line("%4d  %s%s", number, puzzle.title(), missed.holds(puzzle) ? "  (missed)" : "");
        }
    }

    private <B extends Board, M extends Move> Optional<Item> item(Puzzle<B, M> draft, String place) {
        PuzzleMaker<B, M> maker = new PuzzleMaker<>(analyst.pool(draft.start().game()));
        Optional<Puzzle<B, M>> whole = maker.complete(draft);
        if (whole.isEmpty()) {
            console.warn(draft.title() + " is passed over: it has no answer, and the computer finds no clear one");
        }
        return whole.map(puzzle -> {
            PuzzleRun<B, M> run = new PuzzleRun<>(puzzle, maker, () -> remember(puzzle));
            return new Item(puzzle.title() + " (" + place + ")", run, () -> {
                if (run.isMissed()) {
                    console.paragraph("It is kept for another try: plyboard puzzles");
                } else {
                    missed.remove(puzzle);
                }
            });
        });
    }

    /** A full disk must not take away the answer to a move. */
    private void remember(Puzzle<?, ?> puzzle) {
        try {
            missed.add(puzzle);
        } catch (StorageException unsaved) {
            console.warn("the miss is not remembered: " + unsaved.getMessage());
        }
    }
}
