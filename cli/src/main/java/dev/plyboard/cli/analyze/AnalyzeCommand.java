package dev.plyboard.cli.analyze;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.capability.Chance;
import dev.plyboard.cli.board.TerminalBoard;
import dev.plyboard.cli.console.Columns;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.options.OptionRange;
import dev.plyboard.cli.options.PositionArguments;
import dev.plyboard.cli.options.PositionLoader;
import dev.plyboard.cli.report.PositionReport;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Analysis.Candidate;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Watchdog;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Searches one position. */
@Command(
        name = "analyze",
        description = "Search one position for the best moves, their lines and winning chances.",
        footer = "%nExample: plyboard analyze gomoku --moves \"h8 h9 i8\" --time 2000")
public final class AnalyzeCommand implements Runnable {
    private static final int MOVES_SHOWN = 10;

    @Option(names = "--player", paramLabel = "P", description = "Who searches (default: computer).")
    String description = Players.COMPUTER;

    @Option(names = "--time", paramLabel = "MS", description = "How many milliseconds to search (default: 1000).")
    @Nullable
    Integer millis;

    @Option(names = "--lines", paramLabel = "N", description = "How many moves to list (default: 5).")
    int lines = 5;

    @Mixin
    PositionArguments position;

    private final PositionLoader loader;
    private final Players players;
    private final Console console;
    private final RandomGenerator random;
    private final Watchdog watchdog;

    @Inject
    AnalyzeCommand(PositionLoader loader, Players players, Console console, RandomGenerator random, Watchdog watchdog) {
        this.loader = loader;
        this.players = players;
        this.console = console;
        this.random = random;
        this.watchdog = watchdog;
    }

    @Override
    public void run() {
        OptionRange.atLeast("--time", millis, 1);
        OptionRange.atLeast("--lines", lines, 1);
        analyse(position.open(loader));
    }

    private <B extends Board, M extends Move> void analyse(Node<B, M> node) {
        String timed = millis == null ? description : Players.withTime(description, millis);
        long seed = random.nextLong();
        try (Player<B, M> player = watchdog.guard(node.game(), () -> players.create(node.game(), timed, seed))) {

            if (node.outcome().isPresent()) {
                printEnd(node);
            } else if (node.isChanceTurn()) {
                printRolls(node);
            } else if (console.wantsJson()) {
                printJson(node, ask(player, node));
            } else {
                printTable(node, ask(player, node));
            }
        }
    }

    /** Another program has limits of its own. */
    private <B extends Board, M extends Move> Analysis<M> ask(Player<B, M> player, Node<B, M> node) {
        Supplier<Analysis<M>> search = () -> player.analyse(node, lines);
        return player.mayHang() ? search.get() : watchdog.guard(node.game(), search);
    }

    private void printEnd(Node<?, ?> node) {
        Narrator<?, ?> narrator = new Narrator<>(node.game());
        Optional<Outcome> result = node.result();
        String message = "The game is over. " + result.map(narrator::announce).orElse("It has no result");
        if (!console.wantsJson()) {
            console.line("%s", message);
            return;
        }
        console.print(nothingToChoose()
                .putAll(PositionReport.forecast(node))
                .put("winner", result.map(ended -> PositionReport.winner(narrator, ended)))
                .put("message", message));
    }

    private <B extends Board, M extends Move> void printRolls(Node<B, M> node) {
        if (node.isPartial()) {
            throw new BadInputException("the position leaves secrets out, and the next roll may depend on them");
        }
        Chance<B, M> chance = Chance.in(node.game()).orElseThrow();
        List<M> rolls = node.legalMoves();
        long total = rolls.stream()
                .mapToLong(roll -> chance.weight(node.board(), roll))
                .sum();
        Columns table = new Columns().row("Roll", "Probability", "Ways");
        List<Fields> listed = new ArrayList<>();
        for (M roll : rolls) {
            String text = node.write(roll);
            int weight = chance.weight(node.board(), roll);
            table.row(text, String.format(Locale.ROOT, "%6.2f%%", 100.0 * weight / total), weight + " in " + total);
            listed.add(new Fields().put("roll", text).put("probability", (double) weight / total));
        }
        if (console.wantsJson()) {
            console.print(nothingToChoose().put("rolls", listed));
        } else {
            console.line(
                    "%s to roll", new Narrator<>(node.game()).name(node.board().toMove()));
            table.lines().forEach(console::say);
        }
    }

    private static Fields nothingToChoose() {
        return new Fields()
                .put("best", Optional.empty())
                .put("line", List.of())
                .put("score", Optional.empty())
                .put("nodes", 0)
                .put("proven", Optional.empty())
                .put("plies", Optional.empty());
    }

    private <B extends Board, M extends Move> void printJson(Node<B, M> node, Analysis<M> analysis) {
        Fields best = fields(node, analysis.candidates().get(0));
        console.print(new Fields()
                .put("best", node.write(analysis.best()))
                .putAll(best)
                .put("nodes", analysis.nodes())
                .put("proven", proof(analysis))
                .put("plies", analysis.plies())
                .putAll(PositionReport.forecast(node))
                .putEach("candidates", analysis.candidates(), candidate -> fields(node, candidate)));
    }

    private <B extends Board, M extends Move> void printTable(Node<B, M> node, Analysis<M> analysis) {
        Columns table = new Columns().row("Move", "Chance", "Nodes", "Then");
        for (Candidate<M> candidate : analysis.candidates()) {
            List<String> line = candidate.spelledFrom(node);
            Optional<String> chance =
                    candidate.knownChance().map(share -> String.format(Locale.ROOT, "%5.1f%%", 100 * share));
            String then = String.join(" ", line.subList(1, Math.min(line.size(), MOVES_SHOWN)));
            table.row(line.get(0), chance.orElse("-"), String.format(Locale.ROOT, "%,d", candidate.nodes()), then);
        }
        String side = new Narrator<>(node.game()).name(node.board().toMove());
        String distance = analysis.movesToEnd().map(moves -> " in " + moves).orElse("");
        String proven =
                proof(analysis).map(proof -> ": a proven " + proof + distance).orElse("");
        node.forecast().ifPresent(forecast -> TerminalBoard.print(Scene.of(node).withForecast(forecast), console));
        console.line("%s to move%s, after %,d nodes", side, proven, analysis.nodes());
        table.lines().forEach(console::say);
    }

    private static Optional<String> proof(Analysis<?> analysis) {
        return analysis.proven().map(proof -> proof.name().toLowerCase(Locale.ROOT));
    }

    private static <M extends Move> Fields fields(Node<?, M> node, Candidate<M> candidate) {
        return new Fields()
                .put("line", candidate.spelledFrom(node))
                .put("score", candidate.knownChance().map(chance -> Math.round(chance * 10_000) / 10_000.0))
                .put("nodes", candidate.nodes());
    }
}
