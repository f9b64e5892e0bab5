package dev.plyboard.go.player;

import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.player.RandomPlayer;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.go.rules.GoBoard;
import java.util.Optional;
import java.util.Set;

/** Keeps back from the clock what it takes to set a search up, which grows with the board and cannot be hurried. */
final class PunctualPlayer implements Player<GoBoard, Move> {
    private static final int FEWEST_MILLIS = 100;

    /** The set-up takes a millisecond for so many points, with room to spare for a busy machine. */
    private static final int POINTS_PER_MILLI = 5;

    private final Player<GoBoard, Move> searcher;
    private final Player<GoBoard, Move> reflex;
    private final long setUpMillis;

    PunctualPlayer(Player<GoBoard, Move> searcher, int area, long seed) {
        this.searcher = searcher;
        reflex = new RandomPlayer<>(seed);
        setUpMillis = area / POINTS_PER_MILLI;
    }

    @Override
    public Analysis<Move> think(Node<GoBoard, Move> node, Optional<Clock> clock) {
        Optional<Clock> left = clock.map(this::lessSetUp);
        boolean hurried = left.isPresent() && left.get().untilFlag() < FEWEST_MILLIS;
        return (hurried ? reflex : searcher).think(node, left);
    }

    private Clock lessSetUp(Clock clock) {
        return clock.periods() > 0
                ? new Clock(clock.main(), clock.increment(), clock.periods(), Math.max(1, clock.period() - setUpMillis))
                : new Clock(Math.max(1, clock.main() - setUpMillis), clock.increment(), 0, 0);
    }

    @Override
    public Analysis<Move> analyse(Node<GoBoard, Move> node, int candidates) {
        return searcher.analyse(node, candidates);
    }

    @Override
    public Optional<Set<Cell>> deadPieces(Node<GoBoard, Move> node) {
        return searcher.deadPieces(node);
    }

    @Override
    public boolean mayHang() {
        return false;
    }

    @Override
    public void close() {
        searcher.close();
    }
}
