package dev.plyboard.cli.author;

import dev.plyboard.api.Game;
import dev.plyboard.cli.console.Columns;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.console.ProgressBar;
import dev.plyboard.cli.options.GameOptions;
import dev.plyboard.cli.options.OptionRange;
import dev.plyboard.engine.balance.Balance;
import dev.plyboard.engine.balance.Interval;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.cursor.Workers;
import dev.plyboard.engine.file.OutputFiles;
import dev.plyboard.engine.picture.BarChart;
import dev.plyboard.engine.picture.Picture;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.tree.GameTree;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A designer's report on a game. */
@Command(
        name = "balance",
        description = "Measure a game's first-player advantage, draws, length and branching, between like players.",
        footer = "%nExample: plyboard balance connect-four --games 400 --out four.svg")
public final class BalanceCommand implements Runnable {
    private static final int MOST_GAMES = 1_000_000;
    private static final int MOST_BARS = 12;

    @Parameters(paramLabel = "GAME", description = "The game.")
    String gameId = "";

    @Option(names = "--player", paramLabel = "P", description = "Who plays every seat (default: mcts:nodes=200).")
    String player = "mcts:nodes=200";

    @Option(names = "--games", paramLabel = "N", description = "How many games to play (default: 200).")
    int games = 200;

    @Option(
            names = "--max-moves",
            paramLabel = "N",
            description = "Call a game drawn after so many moves and rolls (default: 1000).")
    int mostMoves = 1_000;

    @Option(names = "--threads", paramLabel = "N", description = "Play so many games at once (default: all cores).")
    int threads = Workers.onAllCores();

    @Option(names = "--out", paramLabel = "FILE", description = "Also plot the figures, as .svg or .png.")
    Optional<Path> out = Optional.empty();

    @Mixin
    GameOptions options;

    private final Catalogue catalogue;
    private final Players players;
    private final OutputFiles files;
    private final Console console;
    private final RandomGenerator random;

    @Inject
    BalanceCommand(Catalogue catalogue, Players players, OutputFiles files, Console console, RandomGenerator random) {
        this.catalogue = catalogue;
        this.players = players;
        this.files = files;
        this.console = console;
        this.random = random;
    }

    @Override
    public void run() {
        OptionRange.within("--games", games, 2, MOST_GAMES);
        OptionRange.atLeast("--max-moves", mostMoves, 1);
        OptionRange.within("--threads", threads, 1, Workers.MOST);
        Optional<Picture> picture = out.map(file -> Picture.forFile(file.toString()));
        Game<?, ?> game = options.choice().applyTo(catalogue.get(gameId));
        Balance balance;
        try (ProgressBar bar = console.progress("balance", games)) {
            balance = Balance.measure(
                    game,
                    players,
                    new Balance.Method(player, games, mostMoves, threads, random.nextLong()),
                    done -> bar.update(done, ""));
        }
        String caption = "%s: %d games of %s, with 95%% intervals".formatted(game.title(), games, player);
        print(game, balance, caption);
        picture.ifPresent(kind ->
                files.write(out.orElseThrow(), kind.of(List.of(BarChart.slideOf(charts(game, balance), caption)))));
    }

    private void print(Game<?, ?> game, Balance balance, String caption) {
        Interval advantage = balance.advantageOf(new GameTree<>(game).root().seatToMove());
        if (console.wantsJson()) {
            console.print(new Fields()
                    .put("games", balance.games())
                    .putEach("wins", balance.wins(), BalanceCommand::fields)
                    .put("draws", fields(balance.draws()))
                    .put("stopped", balance.stopped())
                    .put("advantage", fields(advantage))
                    .put("length", fields(balance.length()))
                    .put("branching", fields(balance.branching())));
            return;
        }
        Columns table = new Columns();
        for (int seat = 0; seat < game.sides().size(); seat++) {
            row(table, game.sides().get(seat).name() + " wins", balance.wins().get(seat), 100, "%");
        }
        row(table, "Draws", balance.draws(), 100, "%");
        if (game.sides().size() > 1) {
            row(table, "First player's advantage", advantage, 100, " points");
        }
        row(table, "Moves a game", balance.length(), 1, "");
        row(table, "Legal moves a turn", balance.branching(), 1, "");
        console.line("%s", caption);
        table.lines().forEach(console::say);
        if (balance.stopped() > 0) {
            console.line("%d of the draws were stopped by --max-moves", balance.stopped());
        }
    }

    private static void row(Columns table, String name, Interval measured, int factor, String unit) {
        table.row(
                name,
                figure(factor * measured.value()) + unit,
                figure(factor * measured.low()) + " to " + figure(factor * measured.high()));
    }

    private static List<BarChart> charts(Game<?, ?> game, Balance balance) {
        Stream<BarChart.Bar> wins = IntStream.range(0, game.sides().size())
                .mapToObj(seat ->
                        bar(game.sides().get(seat).name(), balance.wins().get(seat), 100));
        int longest = balance.lengths().max().orElse(1);
        int step = Math.max(1, (longest + MOST_BARS - 1) / MOST_BARS);
        List<Integer> starts =
                Stream.iterate(0, from -> from < longest, from -> from + step).toList();
        Function<Integer, String> stretch =
                from -> step == 1 ? Integer.toString(from + 1) : (from + 1) + "-" + (from + step);
        return List.of(
                new BarChart(
                        "Wins, %",
                        Stream.concat(wins, Stream.of(bar("Draw", balance.draws(), 100)))
                                .toList()),
                new BarChart(
                        "Length, %",
                        starts.stream()
                                .map(from -> bar(stretch.apply(from), balance.endedWithin(from, from + step), 100))
                                .toList()),
                new BarChart(
                        "Legal moves",
                        starts.stream()
                                .map(from -> bar(stretch.apply(from), balance.branching(from, from + step), 1))
                                .toList()));
    }

    private static BarChart.Bar bar(String name, Interval measured, int factor) {
        return new BarChart.Bar(
                name, figure(factor * measured.value()), measured.value(), measured.low(), measured.high());
    }

    private static Fields fields(Interval measured) {
        return new Fields()
                .put("value", measured.value())
                .put("low", measured.low())
                .put("high", measured.high());
    }

    private static String figure(double value) {
        return String.format(Locale.ROOT, "%.1f", value);
    }
}
