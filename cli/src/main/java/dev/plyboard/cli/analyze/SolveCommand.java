package dev.plyboard.cli.analyze;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.console.ProgressBar;
import dev.plyboard.cli.options.OptionRange;
import dev.plyboard.cli.options.PositionArguments;
import dev.plyboard.cli.options.PositionLoader;
import dev.plyboard.engine.solver.Solution;
import dev.plyboard.engine.solver.Solver;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Watchdog;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Proves the value of a position. */
@Command(
        name = "solve",
        description = "Prove a position won, lost or drawn, in a game for two without luck or secrets.",
        footer = "%nExample: plyboard solve tic-tac-toe --moves \"b2 a2\"")
public final class SolveCommand implements Callable<Integer> {
    private static final int MOST_SECONDS = 1_000_000;

    @Option(names = "--seconds", paramLabel = "S", description = "Give up after so long (default: 60).")
    int seconds = 60;

    @Option(
            names = "--positions",
            paramLabel = "N",
            description = "Hold at most so many positions (default: as many as the memory takes).")
    long positions = Solver.roomForPositions();

    @Mixin
    PositionArguments position;

    private final PositionLoader loader;
    private final Console console;
    private final Watchdog watchdog;

    @Inject
    SolveCommand(PositionLoader loader, Console console, Watchdog watchdog) {
        this.watchdog = watchdog;
        this.loader = loader;
        this.console = console;
    }

    @Override
    public Integer call() {
        OptionRange.within("--seconds", seconds, 1, MOST_SECONDS);
        OptionRange.atLeast("--positions", positions, 1);
        return solve(position.open(loader));
    }

    private <B extends Board, M extends Move> int solve(Node<B, M> node) {
        Solution<M> solution;
        long began = System.nanoTime();
        try (ProgressBar bar = console.progress("solve", TimeUnit.SECONDS.toNanos(seconds))) {
            LongConsumer progress = held -> bar.update(System.nanoTime() - began, held + " positions");
            solution = watchdog.guard(
                    node.game(),
                    () -> new Solver<>(node.game(), node.board(), positions, progress)
                            .solve(Duration.ofSeconds(seconds)));
        }
        Optional<String> value = solution.value().map(SolveCommand::word);
        Optional<String> best = solution.best().map(node::write);
        Optional<Integer> plies = solution.plies().stream().boxed().findFirst();
        if (console.wantsJson()) {
            console.print(new Fields()
                    .put("value", value)
                    .put("best", best)
                    .put("plies", plies)
                    .put("positions", solution.positions())
                    .put("whole", solution.whole())
                    .put("ranOutOf", solution.shortage().map(SolveCommand::word)));
        } else if (value.isPresent()) {
            console.line(
                    "A %s for %s%s%s",
                    value.get(),
                    new Narrator<>(node.game()).name(node.board().toMove()),
                    plies.filter(count -> count > 0)
                            .map(count -> " in " + count + (count == 1 ? " ply" : " plies"))
                            .orElse(""),
                    best.map(move -> "; best is " + move).orElse("; the game is over"));
            console.line(
                    "Positions: %,d%s",
                    solution.positions(), solution.whole() ? ", all that can be reached" : " visited");
        } else if (solution.shortage().orElseThrow() == Solution.Shortage.TIME) {
            console.line(
                    "Not solved: the time ran out after %,d positions. --seconds gives it more", solution.positions());
        } else {
            console.line(
                    "Not solved: the memory ran out at %,d positions. --positions and JAVA_OPTS=-Xmx give it more",
                    solution.positions());
        }
        return value.isPresent() ? Exit.DONE : Exit.FAILED;
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
