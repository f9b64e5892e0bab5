package dev.plyboard.cli.records;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.api.Settings;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.console.ProgressBar;
import dev.plyboard.cli.options.EncodingOption;
import dev.plyboard.cli.options.GameOptions;
import dev.plyboard.cli.options.OptionRange;
import dev.plyboard.cli.options.PositionLoader;
import dev.plyboard.cli.options.ViewOption;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.collection.FoundGame;
import dev.plyboard.engine.collection.GameCollection;
import dev.plyboard.engine.collection.GameQuery;
import dev.plyboard.engine.collection.RecordFile;
import dev.plyboard.engine.file.DataFolder;
import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Readings;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Lists the games of a collection that match. */
@Command(
        name = "find",
        description = "List the games in some files, archives or folders that match.",
        footer = {
            "",
            "The first search builds an index in the data folder. Later ones read only the files that changed."
        })
public final class FindCommand implements Runnable {
    @Parameters(arity = "1..*", paramLabel = "PATH", description = "A record, an archive or a folder.")
    List<String> paths = new ArrayList<>();

    @Option(names = "--name", paramLabel = "TEXT", description = "Part of a player's name, in any case. Repeatable.")
    List<String> names = new ArrayList<>();

    @Option(names = "--event", paramLabel = "TEXT", description = "Part of the event's name.")
    String event = "";

    @Option(names = "--date", paramLabel = "DATE", description = "1997, 1997-05 or 1997-05-11, or a range: 1990..1997.")
    String date = "";

    @Option(
            names = "--result",
            paramLabel = "TEXT",
            description = "The side that won, draw, or how the result begins: W+R.")
    String result = "";

    @Option(names = "--position", paramLabel = "TEXT", description = "A position that was reached, in any symmetry.")
    Optional<String> position = Optional.empty();

    @Option(
            names = "--moves",
            paramLabel = "\"M1 M2 ...\"",
            description = "The position after these moves, in whatever order it was reached.")
    String moves = "";

    @Option(names = "--game", paramLabel = "GAME", description = "Only records of this game.")
    Optional<String> game = Optional.empty();

    @Mixin
    GameOptions settings;

    @Mixin
    EncodingOption encoding;

    @Option(names = "--limit", paramLabel = "N", description = "List no more than this many.")
    int limit = Integer.MAX_VALUE;

    private final Catalogue catalogue;
    private final Records records;
    private final DataFolder data;
    private final Console console;
    private final PositionLoader loader;

    @Inject
    FindCommand(Catalogue catalogue, Records records, DataFolder data, Console console, PositionLoader loader) {
        this.catalogue = catalogue;
        this.records = records;
        this.data = data;
        this.console = console;
        this.loader = loader;
    }

    @Override
    public void run() {
        OptionRange.atLeast("--limit", limit, 0);
        GameQuery query = query();
        GameCollection games = new GameCollection(
                paths,
                GameCollection.indexIn(data, encoding.charset()),
                catalogue,
                records,
                Request.ANY.inEncoding(encoding.charset()));
        GameCollection.State state;
        try (ProgressBar bar = console.progress("index", 1)) {
            state = games.update(bar::update);
        }
        List<FoundGame> found = new ArrayList<>();
        int count = games.find(query, 0, limit, console.wantsJson() ? found::add : this::print);
        report(games, found);
        state.problem()
                .ifPresent(problem -> console.warn(PlainText.line(PlainText.count(state.faulty(), "game")
                        + " cannot be searched whole, as 'replay -q' shows; first " + problem)));
        if (count == 0 && games.find(GameQuery.of(""), 0, 0, none -> {}) == 0) {
            throw new BadInputException("found no records in " + String.join(", ", paths));
        }
        console.line("Found %s%s", PlainText.count(count, "game"), count > limit ? "; listed " + limit : "");
    }

    private GameQuery query() {
        Choice choice = settings.choice();
        Optional<Game<?, ?>> named = game.map(catalogue::get);
        named.ifPresent(choice::applyTo);
        Predicate<Game<?, ?>> kind = one -> named.map(Game::id).orElse(one.id()).equals(one.id()) && has(one, choice);
        boolean hasPosition = position.isPresent() || !moves.isBlank();
        return new GameQuery(
                "", names, event, date, result, kind, hasPosition ? Optional.of(this::setUp) : Optional.empty());
    }

    /** Whether a record's settings are those asked for, though it may leave a default unsaid. */
    private static boolean has(Game<?, ?> recorded, Choice choice) {
        try {
            Settings own = recorded.settings();
            Settings asked = choice.over(Choice.of(own)).applyTo(recorded).settings();
            return asked.variant().equals(own.variant())
                    && recorded.options().stream()
                            .filter(option -> choice.options().containsKey(option.key()))
                            .allMatch(option -> asked.find(option).equals(own.find(option)));
        } catch (BadInputException ofAnotherGame) {
            return false;
        }
    }

    private Node<?, ?> setUp(Game<?, ?> recorded) {
        GameTree<?, ?> tree = position.isPresent()
                ? PositionText.read(recorded, Choice.of(recorded.settings()), position.get())
                : new GameTree<>(recorded);
        tree.root().requireWhole();
        return loader.playing(tree.root().lineEnd(), moves, new ViewOption(), false);
    }

    private void print(FoundGame found) {
        String line = Stream.of(
                        found.variant() + " " + found.game(),
                        PlainText.count(found.plies(), "move"),
                        found.names().stream().filter(name -> !name.isEmpty()).collect(Collectors.joining(" - ")),
                        found.result().isEmpty() ? "" : "result " + found.result(),
                        found.event(),
                        found.date(),
                        found.reachedAt().isPresent()
                                ? "at move " + found.reachedAt().getAsInt()
                                : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        console.line("%s: %s", Reading.place(found.file().name(), found.index(), found.member()), line);
    }

    /** A report has the final position, so each game is read again. */
    private void report(GameCollection games, List<FoundGame> found) {
        Map<RecordFile, List<FoundGame>> byFile =
                found.stream().collect(Collectors.groupingBy(FoundGame::file, LinkedHashMap::new, Collectors.toList()));
        byFile.forEach((file, within) -> {
            try (Readings readings = games.read(file)) {
                for (FoundGame one : within) {
                    Fields report = ReplayReport.fields(file.name(), one.in(readings), new ViewOption(), false);
                    one.reachedAt().ifPresent(ply -> report.put("reachedAt", ply));
                    console.print(report);
                }
            }
        });
    }
}
