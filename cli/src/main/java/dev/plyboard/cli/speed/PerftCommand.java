package dev.plyboard.cli.speed;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.console.ProgressBar;
import dev.plyboard.cli.options.OptionRange;
import dev.plyboard.cli.options.PositionArguments;
import dev.plyboard.cli.options.PositionLoader;
import dev.plyboard.engine.cursor.Perft;
import dev.plyboard.engine.tree.Node;
import jakarta.inject.Inject;
import java.util.Map;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Counts the positions exactly so many moves on. */
@Command(
        name = "perft",
        description = "Count the positions exactly N moves on, to test and time a game's rules.",
        footer = "%nExample: plyboard perft checkers --depth 8")
public final class PerftCommand implements Runnable {

    @Option(names = "--depth", required = true, paramLabel = "N", description = "How many moves to look ahead.")
    int depth;

    @Option(names = "--divide", description = "Also give the count under each first move.")
    boolean divide;

    @Mixin
    CursorOptions work;

    @Mixin
    PositionArguments position;

    private final PositionLoader loader;
    private final Console console;

    @Inject
    PerftCommand(PositionLoader loader, Console console) {
        this.loader = loader;
        this.console = console;
    }

    @Override
    public void run() {
        OptionRange.within("--depth", depth, 0, Perft.DEEPEST);
        count(position.open(loader));
    }

    private <B extends Board, M extends Move> void count(Node<B, M> node) {
        String layer = work.layerAt(node);
        long started = System.nanoTime();
        Perft<M> perft;
        try (ProgressBar bar = console.progress("perft " + depth, 1)) {
            perft = Perft.count(work.cursorsAt(node), depth, work.threads(), bar::update);
        }
        double seconds = Math.max(1, (System.nanoTime() - started) / 1000) / 1e6;

        // Sorted, so that two programs' lists can be compared line by line.
        Map<String, Long> shares = new TreeMap<>();
        if (divide) {
            for (Perft.Share<M> share : perft.shares()) {
                shares.merge(node.write(share.move()), share.nodes(), Long::sum);
            }
        }
        if (console.wantsJson()) {
            Fields fields = new Fields()
                    .put("nodes", perft.nodes())
                    .put("seconds", seconds)
                    .put("depth", depth)
                    .put("layer", layer);
            console.print(divide ? fields.put("divide", shares) : fields);
            return;
        }
        shares.forEach((move, nodes) -> console.line("%s: %d", move, nodes));
        console.line(
                "%d nodes at depth %d in %.3f s: %,.0f a second on the %s",
                perft.nodes(), depth, seconds, perft.nodes() / seconds, layer);
    }
}
