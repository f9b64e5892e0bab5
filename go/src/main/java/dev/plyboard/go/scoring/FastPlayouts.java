package dev.plyboard.go.scoring;

import dev.plyboard.api.Side;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.go.cursor.FastBoard;
import dev.plyboard.go.playout.CarefulPlay;
import dev.plyboard.go.playout.Ownership;
import dev.plyboard.go.rules.GoBoard;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The playouts of Go's own player, which know the usual rules and the flat board only. */
final class FastPlayouts implements OwnerSamples {
    /** Playouts times points: some 1,000 playouts on 19x19. */
    private static final int BUDGET = 375_000;

    private static final int MOST_PLAYOUTS = 2_000;

    private final List<FastBoard> starts;
    private final FastBoard board;
    private final CarefulPlay players;
    private final Ownership ownership;
    private int left;

    /** Playouts in which the stones on some points are never sacrificed. */
    FastPlayouts(Grid<Side> grid, Set<Point> spared) {
        starts = Stream.of(Side.BLACK, Side.WHITE)
                .map(first -> new FastBoard(GoBoard.of(grid, first), false))
                .toList();
        board = starts.get(0).copy();
        players = new CarefulPlay(board, new Dice(0));
        BitSet points = new BitSet();
        spared.forEach(point -> points.set(board.lattice().index(point)));
        players.spare(points::get);
        ownership = new Ownership(board.lattice());
        left = Math.min(MOST_PLAYOUTS, BUDGET / board.lattice().area());
    }

    @Override
    public boolean mayPlayMore() {
        return left > 0;
    }

    @Override
    public void playOne(Side first) {
        board.copyFrom(starts.get(first.index()));
        players.playOut();
        ownership.tally(board.chains());
        left--;
    }

    @Override
    public double share(Point point, Side side) {
        return ownership.share(board.lattice().index(point), side.index());
    }
}
