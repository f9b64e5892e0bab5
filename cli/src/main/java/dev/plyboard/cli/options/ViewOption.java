package dev.plyboard.cli.options;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.engine.record.Replay;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.tree.Node;
import java.util.Optional;
import picocli.CommandLine.Option;

/** A mixin that says whose view of a game with secrets is shown. */
public final class ViewOption {
    private static final String SPECTATOR = "spectator";
    private static final String ALL = "all";

    @Option(
            names = "--seat",
            paramLabel = "SEAT",
            description =
                    "Show only what this seat knows; or spectator, or all (default: all, but spectator for an unfinished record).")
    Optional<String> name = Optional.empty();

    /** The view that a command without this option has. */
    static ViewOption all() {
        ViewOption view = new ViewOption();
        view.name = Optional.of(ALL);
        return view;
    }

    /** What is to be shown of the end of a record. */
    public Node<?, ?> ofEnd(Replay<?, ?> replay) {
        return of(replay.end(), replay.end().keepsSecrets());
    }

    /**
     * What is to be shown of a node.
     *
     * @param stillPlayed whether it comes from the record of a game that is not over
     */
    <B extends Board, M extends Move> Node<B, M> of(Node<B, M> node, boolean stillPlayed) {
        String wanted = name.orElse(stillPlayed && !node.isPartial() ? SPECTATOR : ALL);
        return switch (Spelling.normalise(wanted)) {
            case ALL -> node;
            case SPECTATOR -> node.seenBy(Hidden.SPECTATOR);
            default -> node.seenBy(SeatNames.seat(wanted, node.game(), SPECTATOR, ALL));
        };
    }
}
