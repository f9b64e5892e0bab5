package dev.plyboard.cli.speed;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.cursor.Cursor;
import dev.plyboard.cli.options.OptionRange;
import dev.plyboard.engine.cursor.RulesCursor;
import dev.plyboard.engine.cursor.Workers;
import dev.plyboard.engine.tree.Node;
import java.util.function.Supplier;
import picocli.CommandLine.Option;

/** A mixin that chooses what does the work, and on how many threads. */
final class CursorOptions {
    @Option(names = "--threads", paramLabel = "N", description = "Work on so many threads (default: 1).")
    int threads = 1;

    @Option(names = "--reference", description = "Use the readable rules, and not the game's fast cursor.")
    boolean reference;

    int threads() {
        return OptionRange.within("--threads", threads, 1, Workers.MOST);
    }

    <B extends Board, M extends Move> Supplier<Cursor<B, M>> cursorsAt(Node<B, M> node) {
        node.requireWhole();
        return () -> reference
                ? new RulesCursor<>(node.game(), node.board())
                : RulesCursor.orFaster(node.game(), node.board());
    }

    /** "cursor" or "rules". A game may have no cursor, or none for so large a board. */
    String layerAt(Node<?, ?> node) {
        return cursorsAt(node).get() instanceof RulesCursor ? "rules" : "cursor";
    }
}
