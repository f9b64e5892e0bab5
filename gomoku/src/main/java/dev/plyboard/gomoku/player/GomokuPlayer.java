package dev.plyboard.gomoku.player;

import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.player.OwnPlayer;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.player.PlayerContext;
import dev.plyboard.engine.player.SearchingPlayer;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.search.Search;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.gomoku.cursor.WinningRow;
import dev.plyboard.gomoku.rules.GomokuBoard;
import dev.plyboard.gomoku.rules.GomokuRules;
import dev.plyboard.gomoku.rules.Stage;
import dev.plyboard.gomoku.rules.Terms;
import java.util.List;
import java.util.Optional;

/** Gomoku's own player, and what its levels mean. */
public record GomokuPlayer(Game<GomokuBoard, Move> game, WinningRow winningRow)
        implements OwnPlayer<GomokuBoard, Move> {
    /** For the levels that play by eye. */
    private static final List<Double> CARELESSNESS = List.of(0.4, 0.05);

    private static final List<Long> NODES_OF_LOW_LEVELS = List.of(100L, 100L, 100L, 500L, 2_500L, 12_000L, 60_000L);

    private static final long WARM_UP_NODES = 300;

    /** The player of a variant that five in a row wins. Any other is left to the general search. */
    public static Optional<GomokuPlayer> of(GomokuRules game) {
        return WinningRow.of(game)
                .filter(row -> game.terms().connect() == Terms.FIVE)
                .map(row -> new GomokuPlayer(game, row));
    }

    @Override
    public Player<GomokuBoard, Move> player(PlayerContext context) {
        CrossingTable patterns = new CrossingTable(winningRow, Weights.learned());
        Search<GomokuBoard, Move> search = new GomokuSearch(patterns, context.seed(), context.threads());
        if (context.level() <= CARELESSNESS.size()) {
            search = new Beginner(patterns, search, CARELESSNESS.get(context.level() - 1), new Dice(context.seed()));
        }
        warmUp(search);
        return new SearchingPlayer<>(search, context.budget(NODES_OF_LOW_LEVELS), context.seed());
    }

    /** On an empty board there would be nothing to search, and no shapes to work out. */
    private void warmUp(Search<GomokuBoard, Move> search) {
        GomokuBoard start = game.rules().start().withStage(Stage.PLAY);
        GomokuBoard opened = start.place(start.centre());
        SearchingPlayer.warmUp(search, new GameTree<>(game, opened).root(), Budget.ofNodes(WARM_UP_NODES));
    }
}
