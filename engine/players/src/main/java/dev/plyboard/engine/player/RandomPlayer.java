package dev.plyboard.engine.player;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.RandomPlay;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.tree.Node;
import java.util.List;
import java.util.Optional;

/** Plays any legal move, or the game's own kind of random move if it has one. */
public final class RandomPlayer<B extends Board, M extends Move> implements Player<B, M> {
    private final Dice dice;

    public RandomPlayer(long seed) {
        dice = new Dice(seed);
    }

    @Override
    public Analysis<M> think(Node<B, M> node, Optional<Clock> clock) {
        Optional<RandomPlay<B, M>> policy = node.game().capability(RandomPlay.class);
        if (node.isChanceTurn()) {
            return Analysis.of(node.roll(dice));
        } else if (policy.isPresent()) {
            return Analysis.of(policy.get().randomMove(node.board(), dice));
        }
        List<M> moves = node.legalMoves();
        return Analysis.of(moves.get(dice.below(moves.size())));
    }

    @Override
    public boolean mayHang() {
        return false;
    }
}
