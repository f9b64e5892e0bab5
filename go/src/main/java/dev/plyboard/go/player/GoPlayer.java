package dev.plyboard.go.player;

import dev.plyboard.api.Move;
import dev.plyboard.engine.player.OwnPlayer;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.player.PlayerContext;
import dev.plyboard.engine.player.SearchingPlayer;
import dev.plyboard.engine.search.MonteCarlo;
import dev.plyboard.go.rules.GoBoard;
import dev.plyboard.go.rules.Terms;
import dev.plyboard.go.rules.variant.Capture;
import java.util.List;

/** Offers the player that {@code computer} stands for in Go. */
public final class GoPlayer implements OwnPlayer<GoBoard, Move> {
    /** With a dozen playouts the priors decide: it follows its opponent about, and misjudges life and death. */
    private static final List<Long> PLAYOUTS_OF_LOW_LEVELS = List.of(12L, 50L, 160L, 500L, 1_600L);

    private static final long MOST_TREE_BYTES = 256L << 20;

    private final Terms terms;

    public GoPlayer(Terms terms) {
        this.terms = terms;
    }

    @Override
    public Player<GoBoard, Move> player(PlayerContext context) {
        long seed = context.seed();
        if (terms.ruleset() instanceof Capture) {
            // What is known about territory would mislead here, and the general search proves short wins.
            return new SearchingPlayer<>(new MonteCarlo<>(seed, context.threads()), context.budget(), seed);
        }
        long bytes = Math.min(MOST_TREE_BYTES, Runtime.getRuntime().maxMemory() / 10);
        RaveSearch search = new RaveSearch(terms, seed, context.threads(), bytes);
        return new SearchingPlayer<>(search, context.budget(PLAYOUTS_OF_LOW_LEVELS), seed);
    }
}
