package dev.plyboard.cli.author;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.api.Settings;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.options.GameOptions;
import dev.plyboard.cli.options.GlobalOptions;
import dev.plyboard.cli.options.OptionRange;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.conformance.Conformance;
import dev.plyboard.engine.conformance.ConformanceReport;
import dev.plyboard.engine.conformance.Failure;
import dev.plyboard.engine.conformance.Requirement;
import dev.plyboard.engine.conformance.Sampling;
import dev.plyboard.engine.conformance.Shrinking;
import dev.plyboard.engine.text.Spelling;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the conformance kit. */
@Command(
        name = "check",
        description = "Test a game's rules, notation and view on random games.",
        footer = {
            "%nEvery variant is checked unless one is given. Examples:",
            "  plyboard check hex --plugin examples/Hex.java",
            "  plyboard check go --variant japanese --size 5 --games 1000 --seed 2"
        })
public final class CheckCommand implements Callable<Integer> {
    /** Shared among all the settings, so that a game with many variants is checked in seconds too. */
    private static final long EFFORT = 2 * Sampling.USUAL.effort();

    @Parameters(paramLabel = "GAME", description = "The game.")
    String gameId = "";

    @Mixin
    GameOptions gameOptions;

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Play so many games. By default up to 200, and fewer on a large board.")
    Optional<Integer> games = Optional.empty();

    @Option(names = "--moves", paramLabel = "\"M1 M2 ...\"", description = "Open every game with these moves.")
    String moves = "";

    @Option(
            names = "--against",
            paramLabel = "GAME",
            description =
                    "Instead, play in lockstep with another implementation, and show the shortest game that differs.")
    @Nullable
    String against;

    @Option(
            names = "--patience",
            paramLabel = "SECONDS",
            description = "How long one call may take before it counts as never returning. By default 5.")
    long patience = Sampling.USUAL.patience().toSeconds();

    private final Catalogue catalogue;
    private final Console console;
    private final GlobalOptions globals;
    private final GameAgainstGame comparison;

    @Inject
    CheckCommand(Catalogue catalogue, Console console, GlobalOptions globals, GameAgainstGame comparison) {
        this.comparison = comparison;
        this.catalogue = catalogue;
        this.console = console;
        this.globals = globals;
    }

    @Override
    public Integer call() {
        Game<?, ?> game = catalogue.get(gameId);
        games.ifPresent(count -> OptionRange.atLeast("--games", count, 1));
        if (against != null) {
            if (!moves.isBlank()) {
                throw new BadInputException("--against plays from the start, so it takes no --moves");
            }
            Game<?, ?> model = catalogue
                    .onShelf(against)
                    .filter(shelved -> shelved.id().equals(game.id()))
                    .orElseGet(() -> catalogue.get(Objects.requireNonNull(against)));
            return comparison.compare(game, model, gameOptions.choice(), games) ? Exit.DONE : Exit.FAILED;
        }
        List<String> opening = Stream.of(Spelling.normalise(moves).split("\\s+"))
                .filter(move -> !move.isEmpty())
                .toList();
        List<Settings> all = Conformance.settingsOf(game, gameOptions.choice());
        Sampling sampling = sampling(all.size());
        List<ConformanceReport> reports = new ArrayList<>();
        // Moves belong to one board, which is the one that the options name.
        for (Settings settings : opening.isEmpty() ? all : all.subList(0, 1)) {
            // Each failure has half the time of the one before, so that many take at most twice as long as one.
            long failed = reports.stream().filter(earlier -> !earlier.passed()).count();
            Duration shrinking = sampling.shrinking().dividedBy(1L << Math.min(failed, 30));
            ConformanceReport report = Conformance.check(game, settings, sampling.withShrinking(shrinking), opening);
            reports.add(report);
            if (!console.wantsJson()) {
                print(report);
            }
            if (report.failure().map(Failure::requirement).equals(Optional.of(Requirement.RETURNS))) {
                break; // The stuck call still holds a core.
            }
        }
        summarise(game, reports);
        return reports.stream().allMatch(ConformanceReport::passed) ? Exit.DONE : Exit.FAILED;
    }

    private Sampling sampling(int settings) {
        if (patience < 1 || patience > Duration.ofDays(1).toSeconds()) {
            throw new BadInputException("--patience must be from 1 second to a day, not " + patience);
        }
        Sampling sampling = Sampling.USUAL
                .withEffort(EFFORT / settings)
                .withSeed(globals.seed().orElse(Sampling.USUAL.seed()))
                .withPatience(Duration.ofSeconds(patience));
        return games.map(sampling::withGames).orElse(sampling);
    }

    private void print(ConformanceReport report) {
        String settings = report.settings().options().entrySet().stream()
                .map(option -> " " + option)
                .collect(Collectors.joining("", report.settings().variant(), ""));
        String verdict = report.passed() ? "ok" : "FAIL";
        String noun = report.games() == 1 ? "game" : "games";
        console.line("%-4s  %-34s %3d %s, %,d positions", verdict, settings, report.games(), noun, report.positions());
        report.failure().ifPresent(failure -> {
            console.out().println("\n" + failure.describe(repeat(failure)) + "\n");
            failure.cause().filter(cause -> globals.debug()).ifPresent(cause -> cause.printStackTrace(console.err()));
        });
    }

    private void summarise(Game<?, ?> game, List<ConformanceReport> reports) {
        List<Fields> failures = reports.stream()
                .flatMap(report -> report.failure().map(failure -> fields(report.settings(), failure)).stream())
                .toList();
        int played = reports.stream().mapToInt(ConformanceReport::games).sum();
        long positions =
                reports.stream().mapToLong(ConformanceReport::positions).sum();
        if (console.wantsJson()) {
            console.print(new Fields()
                    .put("game", game.id())
                    .put("passed", failures.isEmpty())
                    .put("failures", failures)
                    .put("games", played)
                    .put("positions", positions));
        } else {
            console.out().println(game.id() + (failures.isEmpty() ? " passed." : " failed."));
        }
    }

    private Fields fields(Settings settings, Failure failure) {
        return new Fields()
                .put("variant", settings.variant())
                .put("options", settings.options())
                .put("check", failure.requirement().id())
                .put("message", failure.problem())
                .put("fix", failure.requirement().advice())
                .put("moves", failure.moves())
                .put("shortest", failure.shrinking() == Shrinking.SHORTEST)
                .put("shrinking", failure.shrinking().name().toLowerCase(Locale.ROOT))
                .put("board", failure.board())
                .put("command", repeat(failure));
    }

    private String repeat(Failure failure) {
        return Launcher.command(failure.arguments(), globals.plugins());
    }
}
