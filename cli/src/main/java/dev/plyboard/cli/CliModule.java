package dev.plyboard.cli;

import com.google.inject.AbstractModule;
import com.google.inject.Provides;
import com.google.inject.Singleton;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Environment;
import dev.plyboard.cli.fullscreen.FullScreen;
import dev.plyboard.cli.fullscreen.JLineScreen;
import dev.plyboard.cli.options.EnginesFile;
import dev.plyboard.cli.options.GlobalOptions;
import dev.plyboard.cli.options.PluginPaths;
import dev.plyboard.cli.prompt.EditingPrompt;
import dev.plyboard.cli.prompt.Prompt;
import dev.plyboard.cli.prompt.StreamPrompt;
import dev.plyboard.cli.train.TrainCommand;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.file.DataFolder;
import dev.plyboard.engine.file.OutputFiles;
import dev.plyboard.engine.learning.TrainedGames;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.storage.SavedGames;
import dev.plyboard.engine.tree.Watchdog;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.ZoneId;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** What the application takes from outside. Everything else is built from its constructor. */
final class CliModule extends AbstractModule {
    private final Console console;
    private final Environment environment;
    private final GlobalOptions globals;
    private @Nullable Catalogue builtInGames;

    CliModule(Console console, Environment environment, GlobalOptions globals) {
        this.console = console;
        this.environment = environment;
        this.globals = globals;
    }

    /** Looks only once, so a thread that is waiting for the injector may do this ahead of need. */
    synchronized Catalogue findBuiltInGames() {
        if (builtInGames == null) {
            builtInGames = Catalogue.discover(CliModule.class.getClassLoader());
        }
        return builtInGames;
    }

    @Override
    protected void configure() {
        bind(Console.class).toInstance(console);
        bind(Environment.class).toInstance(environment);
        bind(GlobalOptions.class).toInstance(globals);
    }

    @Provides
    @Singleton
    Catalogue catalogue(PluginPaths plugins) {
        Catalogue catalogue = plugins.load();
        catalogue.problems().forEach(console::warn);
        return catalogue;
    }

    @Provides
    PluginPaths pluginPaths(DataFolder data) {
        return new PluginPaths(findBuiltInGames(), globals.plugins(), data);
    }

    @Provides
    DataFolder dataFolder() {
        return DataFolder.of(environment.variables(), System.getProperty("os.name"), System.getProperty("user.home"));
    }

    @Provides
    OutputFiles outputFiles(DataFolder data) {
        return new OutputFiles(data, Clock.systemUTC(), console::warn);
    }

    @Provides
    @Singleton
    Players players(DataFolder data) {
        return new Players(new TrainedGames(Optional.of(data.resolve(TrainCommand.FOLDER)), console::warn))
                .with(new EnginesFile(data)::read);
    }

    @Provides
    Records records(Catalogue catalogue) {
        return new Records(catalogue);
    }

    @Provides
    SavedGames savedGames(DataFolder data, Records records, Clock clock) {
        return new SavedGames(data, records, clock);
    }

    @Provides
    Prompt prompt() {
        return console.isHeard() ? new EditingPrompt() : new StreamPrompt(console.in(), console.words());
    }

    @Provides
    FullScreen fullScreen() {
        return JLineScreen.on(console);
    }

    @Provides
    Watchdog watchdog() {
        return Watchdog.USUAL;
    }

    @Provides
    Clock clock() {
        return Clock.system(ZoneId.systemDefault());
    }

    /** The source of every seed, so that {@code --seed} repeats a whole run. Without one, no seed tells of another. */
    @Provides
    @Singleton
    RandomGenerator random() {
        // Made at each call, since starting it costs time that most commands need not spend.
        RandomGenerator unpredictable = () -> new SecureRandom().nextLong();
        return globals.seed().map(CliModule::seeded).orElse(unpredictable);
    }

    /** The server's threads share it. */
    private static RandomGenerator seeded(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        return () -> {
            synchronized (random) {
                return random.nextLong();
            }
        };
    }
}
