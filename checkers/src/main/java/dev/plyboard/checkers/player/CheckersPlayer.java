package dev.plyboard.checkers.player;

import dev.plyboard.checkers.cursor.Goal;
import dev.plyboard.checkers.player.endgame.EndgameTables;
import dev.plyboard.checkers.player.evaluation.AntidraughtsEvaluator;
import dev.plyboard.checkers.player.evaluation.Evaluator;
import dev.plyboard.checkers.player.evaluation.PatternEvaluator;
import dev.plyboard.checkers.player.evaluation.RulesOfThumb;
import dev.plyboard.checkers.player.evaluation.Weights;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersMove;
import dev.plyboard.checkers.rules.CheckersRules;
import dev.plyboard.engine.player.OwnPlayer;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.player.PlayerContext;
import dev.plyboard.engine.player.SearchingPlayer;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.tree.GameTree;
import java.util.Optional;
import java.util.function.Supplier;

/** What {@code computer} stands for in checkers. */
public record CheckersPlayer(CheckersRules rules) implements OwnPlayer<CheckersBoard, CheckersMove> {
    private static final Budget WARM_UP = Budget.ofNodes(100);

    @Override
    public Player<CheckersBoard, CheckersMove> player(PlayerContext context) {
        CheckersSearch search = new CheckersSearch(rules, evaluators(), endgames(context), context);
        SearchingPlayer.warmUp(search, new GameTree<>(rules).root(), WARM_UP);
        return new SearchingPlayer<>(search, PlayerLevel.budget(context), context.seed());
    }

    /** The lower levels may go wrong in an ending, as people do. */
    private Optional<EndgameTables> endgames(PlayerContext context) {
        return isEnglish() && context.level() == PlayerContext.STRONGEST
                ? Optional.of(EndgameTables.english())
                : Optional.empty();
    }

    private boolean isEnglish() {
        return rules.settings().variant().equals("english");
    }

    /** The patterns were learned from English games, and say nothing about another variant. */
    private Supplier<Evaluator> evaluators() {
        if (isEnglish()) {
            Weights weights = Weights.learned();
            return () -> new PatternEvaluator(weights);
        }
        Evaluator evaluator =
                Goal.of(rules) == Goal.HAVE_NO_MOVE ? new AntidraughtsEvaluator(rules) : new RulesOfThumb(rules);
        return () -> evaluator;
    }
}
