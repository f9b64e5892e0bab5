package dev.plyboard.cli.match;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Settings;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.console.ProgressBar;
import dev.plyboard.cli.options.GameOptions;
import dev.plyboard.cli.options.GlobalOptions;
import dev.plyboard.cli.options.OptionRange;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.catalogue.StoredSettings;
import dev.plyboard.engine.cursor.Workers;
import dev.plyboard.engine.file.DataFolder;
import dev.plyboard.engine.match.Match;
import dev.plyboard.engine.match.MatchFolder;
import dev.plyboard.engine.match.Openings;
import dev.plyboard.engine.match.Plan;
import dev.plyboard.engine.match.Shard;
import dev.plyboard.engine.match.Standings;
import dev.plyboard.engine.match.Tally;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.tree.Watchdog;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.random.RandomGenerator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Plays a match or a round robin. */
@Command(
        name = "match",
        description =
                "Play a match between two programs, or among more: a round robin, or at one table if the game has the seats.",
        footer = "%nExample: plyboard match go --size 9 mcts:nodes=2000 mcts:nodes=500 --games 100 --out results")
public final class MatchCommand implements Callable<Integer> {
    /** Shards run apart, and must draw the same schedule even if nobody gave them a seed. */
    private static final long SEED_OF_SHARDS = 1;

    @Parameters(index = "0", paramLabel = "GAME", description = "The game.")
    String gameId = "";

    @Parameters(
            index = "1..*",
            arity = "0..*",
            paramLabel = "P",
            description = "Two or more of random, computer[:level=N,time=MS,nodes=N,threads=N], mcts[:...] and"
                    + " engine:COMMAND. One will do in a game for one.")
    List<String> descriptions = new ArrayList<>();

    @Mixin
    PlanOptions planOptions;

    @Option(names = "--concurrency", paramLabel = "N", description = "Play so many games at once (default: 1).")
    int concurrency = 1;

    @Option(
            names = "--timeout",
            paramLabel = "S",
            description = "With no clock, an outside engine that is silent for so many seconds forfeits (default: 30).")
    int timeout = 30;

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "Keep the games and results here (default: a new folder in the data folder).")
    Optional<Path> out = Optional.empty();

    @Option(names = "--resume", description = "Play only the games that the folder of --out lacks.")
    boolean resume;

    @Option(names = "--shard", paramLabel = "I/N", description = "Play only part I of N; 'standings' sums the parts.")
    Optional<String> shardText = Optional.empty();

    @Mixin
    GameOptions gameOptions;

    private final Catalogue catalogue;
    private final Players players;
    private final Console console;
    private final GlobalOptions globals;
    private final DataFolder data;
    private final Clock clock;
    private final RandomGenerator random;

    @Inject
    MatchCommand(
            Catalogue catalogue,
            Players players,
            Console console,
            GlobalOptions globals,
            DataFolder data,
            Clock clock,
            RandomGenerator random) {
        this.catalogue = catalogue;
        this.players = players;
        this.console = console;
        this.globals = globals;
        this.data = data;
        this.clock = clock;
        this.random = random;
    }

    @Override
    public Integer call() throws IOException {
        OptionRange.within("--concurrency", concurrency, 1, Workers.MOST);
        OptionRange.within("--timeout", timeout, 1, Integer.MAX_VALUE);
        if (resume && out.isEmpty()) {
            throw new BadInputException("--resume needs --out, to name the folder of the match");
        }
        play(gameOptions.choice().applyTo(catalogue.get(gameId)));
        return Exit.DONE;
    }

    private <B extends Board, M extends Move> void play(Game<B, M> asked) throws IOException {
        Shard shard = shardText.map(Shard::parse).orElse(Shard.WHOLE);
        Optional<Plan> stored = out.filter(MatchFolder::holdsMatch).map(MatchFolder::planIn);
        // A folder that has just the options asked for goes on under the defaults of its day.
        Optional<Settings> kept = stored.map(Plan::settings).filter(asked.settings()::equals);
        Game<B, M> game = kept.isPresent() ? StoredSettings.open(Choice.of(kept.get()), asked) : asked;
        Settings settings = kept.orElseGet(() -> StoredSettings.of(asked));
        long seed = globals.seed()
                .or(() -> stored.map(Plan::seed))
                .orElseGet(() -> shardText.isEmpty() ? random.nextInt(Integer.MAX_VALUE) : SEED_OF_SHARDS);
        Openings<B, M> openings = Watchdog.USUAL.guard(game, () -> {
            try {
                return planOptions.openings(game);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        // A folder whose players have met in twos goes on so.
        boolean atTables =
                descriptions.size() > 2 && stored.map(Plan::isAtTables).orElse(true);
        boolean alone = game.sides().size() == Plan.ALONE
                && stored.map(old -> old.seats() == Plan.ALONE).orElse(true);
        int seats = alone
                ? Plan.ALONE
                : atTables ? Math.max(Plan.IN_TWOS, game.sides().size()) : Plan.IN_TWOS;
        Plan plan = planOptions.plan(
                game.id(), settings, descriptions, seats, seed, openings, stored.filter(old -> resume));
        Match<B, M> match = new Match<>(game, plan, openings, players, Duration.ofSeconds(timeout), Watchdog.USUAL);
        Path path = out.isPresent() ? out.get() : newFolder(game);
        try (MatchFolder folder = MatchFolder.open(path, plan, shard, resume)) {
            Scoreboard scoreboard = new Scoreboard(console, plan);
            scoreboard.announce(path);
            scoreboard.print(run(match, folder, scoreboard), List.of(path));
        }
    }

    private Standings run(Match<?, ?> match, MatchFolder folder, Scoreboard scoreboard) {
        Tally tally = new Tally(0, folder.earlier().results());
        AtomicInteger done = new AtomicInteger(folder.earlier().results().size());
        long total = scoreboard.plan().schedule().filter(folder.shard()::holds).count();
        Thread onSignal = new Thread(match::stop, "plyboard-match-stop");
        Runtime.getRuntime().addShutdownHook(onSignal);
        try (ProgressBar bar = console.progress("match", total)) {
            return match.play(folder, concurrency, result -> {
                tally.add(result);
                bar.clear();
                scoreboard.print(result);
                bar.update(done.incrementAndGet(), scoreboard.brief(tally));
            });
        } finally {
            forget(onSignal);
        }
    }

    private static void forget(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyEnding) {
            // The hook is what ended the match.
        }
    }

    private Path newFolder(Game<?, ?> game) throws IOException {
        Path matches = Files.createDirectories(data.resolve("matches"));
        for (int number = 1; ; number++) {
            try {
                return Files.createDirectory(matches.resolve(game.id() + "-" + LocalDate.now(clock) + "-" + number));
            } catch (FileAlreadyExistsException taken) {
                // Another match of the same day has it.
            }
        }
    }
}
