package dev.plyboard.checkers.player;

import dev.plyboard.api.Game;
import dev.plyboard.checkers.player.evaluation.Judge;
import dev.plyboard.checkers.player.evaluation.PatternJudge;
import dev.plyboard.checkers.player.evaluation.RulesOfThumb;
import dev.plyboard.checkers.player.evaluation.Weights;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersMove;
import dev.plyboard.checkers.rules.RuleBook;
import dev.plyboard.checkers.rules.variant.English;
import dev.plyboard.engine.player.OwnPlayer;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.player.PlayerContext;
import dev.plyboard.engine.player.SearchingPlayer;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.tree.GameTree;
import java.util.function.Supplier;

/** What {@code computer} stands for in checkers. */
public record CheckersPlayer(Game<CheckersBoard, CheckersMove> game, RuleBook book)
        implements OwnPlayer<CheckersBoard, CheckersMove> {
    private static final Budget REHEARSAL = Budget.ofNodes(100);

    @Override
    public Player<CheckersBoard, CheckersMove> player(PlayerContext context) {
        CheckersSearch search = new CheckersSearch(book, judges(), context);
        SearchingPlayer.rehearse(search, new GameTree<>(game).root(), REHEARSAL);
        return new SearchingPlayer<>(search, Level.budget(context), context.seed());
    }

    /** The patterns were learned from English games, and say nothing about another variant. */
    private Supplier<Judge> judges() {
        if (book.variant().equals(new English().variant())) {
            Weights weights = Weights.learned();
            return () -> new PatternJudge(weights);
        }
        Judge judge = new RulesOfThumb(book);
        return () -> judge;
    }
}
