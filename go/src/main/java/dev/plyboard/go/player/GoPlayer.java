package dev.plyboard.go.player;

import dev.plyboard.api.Move;
import dev.plyboard.engine.player.OwnPlayer;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.player.PlayerContext;
import dev.plyboard.engine.player.SearchingPlayer;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.search.MonteCarlo;
import dev.plyboard.engine.search.Search;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.go.rules.GoBoard;
import dev.plyboard.go.rules.GoRules;
import dev.plyboard.go.variant.Capture;
import java.util.List;

/** Offers the player that {@code computer} stands for in Go. */
public record GoPlayer(GoRules game) implements OwnPlayer<GoBoard, Move> {
    /** With a dozen playouts the priors decide: it follows its opponent about, and misjudges life and death. */
    private static final List<Long> PLAYOUTS_OF_LOW_LEVELS = List.of(12L, 30L, 70L, 160L, 380L, 900L, 2_000L);

    /** On a large board, where the network guides them, playouts are fewer: each is worth more, and a second has only some two thousand. */
    private static final List<Long> PLAYOUTS_WITH_THE_NETWORK = List.of(12L, 12L, 12L, 16L, 30L, 70L, 200L);

    /** Even the network's first thought is too good for a beginner. The low levels see it blurred, and on a small board not at all. */
    private static final List<Double> BLUR_OF_LEVELS = List.of(3.5, 2.0, 1.3, 0.8, 0.4, 0.0, 0.0, 0.0);

    private static final long WARM_UP_NODES = 10;

    @Override
    public Player<GoBoard, Move> player(PlayerContext context) {
        SearchingPlayer.warmUp(search(0, 1, 0), new GameTree<>(game).root(), Budget.ofNodes(WARM_UP_NODES));
        long seed = context.seed();
        List<Long> playouts = LearnedPriors.suit(game.terms()) ? PLAYOUTS_WITH_THE_NETWORK : PLAYOUTS_OF_LOW_LEVELS;
        Budget budget = isCaptureGame() ? context.budget() : context.budget(playouts);
        return new SearchingPlayer<>(
                search(seed, context.threads(), BLUR_OF_LEVELS.get(context.level() - 1)),
                budget,
                seed,
                setUpMillis(game.terms().size().area()));
    }

    /** Setting a search up takes a millisecond for every five points, with room to spare for a busy machine. */
    static long setUpMillis(int area) {
        return area / 5;
    }

    /** In the capture game what is known about territory would mislead, and the general search proves short wins. */
    private Search<GoBoard, Move> search(long seed, int threads, double blur) {

        return isCaptureGame()
                ? new MonteCarlo<>(seed, threads)
                : new RaveSearch(game, seed, threads, Budget.treeBytes(), blur);
    }

    private boolean isCaptureGame() {
        return game instanceof Capture;
    }
}
