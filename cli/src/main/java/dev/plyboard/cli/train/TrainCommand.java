package dev.plyboard.cli.train;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.console.ProgressBar;
import dev.plyboard.cli.options.GameOptions;
import dev.plyboard.cli.options.OptionRange;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.cursor.Workers;
import dev.plyboard.engine.file.DataFolder;
import dev.plyboard.engine.file.OutputFiles;
import dev.plyboard.engine.learning.Learning;
import dev.plyboard.engine.learning.LearningFile;
import dev.plyboard.engine.learning.TrainedGames;
import dev.plyboard.engine.learning.Trainer;
import dev.plyboard.engine.learning.Trial;
import dev.plyboard.engine.player.OwnPlayer;
import dev.plyboard.engine.tree.Watchdog;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Lets a game learn to play itself. */
@Command(
        name = "train",
        description = "Learn to play a game from its rules, by self-play. The computer then uses what it learned.",
        footer = "%nExample: plyboard train connect-four --minutes 5 --out four.learned")
public final class TrainCommand implements Callable<Integer> {
    /** The folder of the data folder in which the computer looks. */
    public static final String FOLDER = "learned";

    private static final int MOST_MINUTES = 100_000;

    @Parameters(paramLabel = "GAME", description = "The game.")
    String gameId = "";

    @Option(names = "--minutes", paramLabel = "M", description = "How long to learn (default: 5).")
    double minutes = 5;

    @Option(names = "--games", paramLabel = "N", description = "Stop sooner, after so many games.")
    long games = Long.MAX_VALUE;

    @Option(names = "--threads", paramLabel = "N", description = "Learn on so many threads (default: all cores).")
    int threads = Workers.onAllCores();

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "Keep the player here, and go on from it if it exists (default: in the data folder).")
    @Nullable
    Path out;

    @Mixin
    GameOptions options;

    private final Catalogue catalogue;
    private final DataFolder data;
    private final OutputFiles files;
    private final Console console;
    private final RandomGenerator random;
    private byte[] written = new byte[0];

    @Inject
    TrainCommand(Catalogue catalogue, DataFolder data, OutputFiles files, Console console, RandomGenerator random) {
        this.catalogue = catalogue;
        this.data = data;
        this.files = files;
        this.console = console;
        this.random = random;
    }

    @Override
    public Integer call() throws IOException {
        if (!(minutes > 0 && minutes <= MOST_MINUTES)) {
            throw new BadInputException("--minutes must be above 0 and at most " + MOST_MINUTES + ", not " + minutes);
        }
        OptionRange.atLeast("--games", games, 1);
        OptionRange.within("--threads", threads, 1, Workers.MOST);
        Game<?, ?> game = options.choice().applyTo(catalogue.get(gameId));
        Files.createDirectories(data.resolve(FOLDER));
        Watchdog.USUAL.guard(game, () -> train(game));
        return Exit.DONE;
    }

    private Learning train(Game<?, ?> game) {
        Path installed = TrainedGames.fileIn(data.resolve(FOLDER), game);
        Path file = out == null ? installed : out;
        Optional<Learning> before = installedAt(installed, game);
        Learning start = out != null && Files.exists(out)
                ? LearningFile.read(out, game)
                : before.filter(any -> out == null).orElseGet(() -> Learning.blank(game));

        // Written at once, so that a file which cannot be is refused before the work.
        byte[] first = LearningFile.write(start);
        files.write(file, first);
        written = start.games() == 0 ? first : written;

        Learning best;
        try (ProgressBar bar = console.progress("train", 1)) {
            best = new Trainer<>(game, start, threads, random.nextLong())
                    .train(Duration.ofNanos((long) (minutes * 60e9)), games, bar::update, round -> {
                        bar.clear();
                        save(file, round.best());
                        print(round);
                    });
        }
        if (!file.equals(installed) && before.map(Learning::games).orElse(0L) < best.games()) {
            files.write(installed, written);
        }
        conclude(game, best, file);
        return best;
    }

    /** What no longer fits the rules is trained afresh. */
    private Optional<Learning> installedAt(Path installed, Game<?, ?> game) {
        try {
            return Optional.of(installed).filter(Files::exists).map(file -> LearningFile.read(file, game));
        } catch (BadInputException e) {
            console.warn(String.valueOf(e.getMessage()));
            return Optional.empty();
        }
    }

    private void save(Path file, Learning learning) {
        byte[] content = LearningFile.write(learning);
        files.update(file, written, content);
        written = content;
    }

    private void print(Trainer.Round round) {
        if (console.wantsJson()) {
            console.print(new Fields()
                    .put("games", round.best().games())
                    .put("kept", round.kept())
                    .put("againstBest", round.againstBest().score())
                    .put("againstRandom", round.againstRandom().score()));
        } else {
            console.line(
                    "%,11d games: %s against the best so far%s, %s against random play",
                    round.best().games(),
                    percent(round.againstBest()),
                    round.kept() ? "" : ", which stays",
                    percent(round.againstRandom()));
        }
    }

    private static String percent(Trial trial) {
        return trial.games() == 0 ? "untried" : Math.round(100 * trial.score()) + "% of " + trial.games();
    }

    private void conclude(Game<?, ?> game, Learning best, Path file) {
        boolean hasOwnPlayer = game.capability(OwnPlayer.class).isPresent();
        boolean used = !hasOwnPlayer
                && new TrainedGames(Optional.of(data.resolve(FOLDER)), warning -> {})
                        .find(game)
                        .filter(found -> found.games() == best.games())
                        .isPresent();
        if (console.wantsJson()) {
            console.print(
                    new Fields().put("file", file).put("games", best.games()).put("usedByComputer", used));
            return;
        }
        console.line("Play it as learned:file=%s", file);
        console.say(
                used
                        ? "The computer now plays this way too, from level 5 up."
                        : hasOwnPlayer
                                ? "The computer goes on using the player that was written for this game."
                                : best.beatsOwn()
                                        ? "The computer goes on using a network that has had more training."
                                        : "The computer goes on using the game's own evaluation, which this has not clearly beaten.");
    }
}
