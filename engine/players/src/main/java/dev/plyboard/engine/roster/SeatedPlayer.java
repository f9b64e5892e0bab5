package dev.plyboard.engine.roster;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.tree.Node;
import java.util.Optional;

/** A player of a game with secrets, whoever wrote it, which is asked only about what the seat to move has seen. */
record SeatedPlayer<B extends Board, M extends Move>(Player<B, M> player) implements Player<B, M> {
    @Override
    public Analysis<M> think(Node<B, M> node, Optional<Clock> clock) {
        return player.think(node.seenBy(node.seatToMove()), clock);
    }

    @Override
    public Analysis<M> analyse(Node<B, M> node, int candidates) {
        return player.analyse(node.seenBy(node.seatToMove()), candidates);
    }

    @Override
    public Optional<Analysis.Candidate<M>> weigh(Node<B, M> node, M move) {
        return player.weigh(node.seenBy(node.seatToMove()), move);
    }

    @Override
    public void prepare() {
        player.prepare();
    }

    @Override
    public long startUpMillis() {
        return player.startUpMillis();
    }

    @Override
    public boolean mayHang() {
        return player.mayHang();
    }

    @Override
    public void close() {
        player.close();
    }
}
