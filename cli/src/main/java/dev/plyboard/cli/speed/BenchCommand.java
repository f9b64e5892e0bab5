package dev.plyboard.cli.speed;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.cursor.Cursor;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.console.ProgressBar;
import dev.plyboard.cli.options.OptionRange;
import dev.plyboard.cli.options.PositionArguments;
import dev.plyboard.cli.options.PositionLoader;
import dev.plyboard.engine.cursor.Playouts;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.Node;
import jakarta.inject.Inject;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Times random games. */
@Command(
        name = "bench",
        description = "Play random games, and time them after a warm-up.",
        footer = "%nExample: plyboard bench go --size 9 --seconds 5")
public final class BenchCommand implements Runnable {

    private static final double USUAL_SECONDS = 3;
    private static final int MOST_SECONDS = 86_400;
    private static final double WARM_UP_SECONDS = 1.5;

    @Option(names = "--seconds", paramLabel = "S", description = "How long to play (default: 3).")
    @Nullable
    Double seconds;

    @Option(
            names = "--playouts",
            paramLabel = "N",
            description = "Stop after so many games. With --seed, the totals then repeat.")
    @Nullable
    Long playouts;

    @Mixin
    CursorOptions work;

    @Mixin
    PositionArguments position;

    private final PositionLoader loader;
    private final Console console;
    private final RandomGenerator random;

    @Inject
    BenchCommand(PositionLoader loader, Console console, RandomGenerator random) {
        this.loader = loader;
        this.console = console;
        this.random = random;
    }

    @Override
    public void run() {
        long games = playouts == null ? Long.MAX_VALUE : playouts;
        double duration = seconds != null ? seconds : playouts == null ? USUAL_SECONDS : MOST_SECONDS;
        if (!(duration > 0 && duration <= MOST_SECONDS)) {
            throw new BadInputException("--seconds must be above 0 and at most " + MOST_SECONDS + ", not "
                    + (Double.isFinite(duration) ? Narrator.number(duration) : String.valueOf(duration)));
        }
        OptionRange.atLeast("--playouts", playouts, 1);
        Node<?, ?> node = position.open(loader);
        if (node.outcome().isPresent()) {
            throw new BadInputException("the game is over in this position, so there is nothing to play");
        }
        print(measure(work.cursorsAt(node), duration, games), work.layerAt(node));
    }

    private Playouts measure(Supplier<? extends Cursor<?, ?>> cursors, double duration, long games) {
        int threads = work.threads();
        // On one thread, which leaves the compiler a core.
        Playouts.play(cursors, Math.min(duration, WARM_UP_SECONDS), games, 1, random.nextLong(), done -> {});
        try (ProgressBar bar = console.progress("bench", 1)) {
            return Playouts.play(cursors, duration, games, threads, random.nextLong(), bar::update);
        }
    }

    private void print(Playouts total, String layer) {
        if (console.wantsJson()) {
            console.print(new Fields()
                    .put("playouts", total.playouts())
                    .put("moves", total.moves())
                    .put("firstPlayerWins", total.firstPlayerWins())
                    .put("seconds", total.seconds())
                    .put("layer", layer));
            return;
        }
        double taken = total.seconds();
        console.line(
                "%,d playouts in %.2f s: %,.0f games and %,.0f moves a second on the %s",
                total.playouts(), taken, total.playouts() / taken, total.moves() / taken, layer);
        console.line(
                "A game took %.1f moves, and the first player won %.1f%%",
                total.movesAGame(), 100 * total.firstPlayerShare());
    }
}
