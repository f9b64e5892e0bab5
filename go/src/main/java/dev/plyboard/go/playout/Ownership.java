package dev.plyboard.go.playout;

import dev.plyboard.go.cursor.Chains;
import dev.plyboard.go.cursor.Lattice;
import java.util.Arrays;

/** How often each point ended in each side's hands, over many playouts. */
public final class Ownership {
    /** A point is still in dispute if each side gets it more often than this. */
    private static final double DISPUTED = 0.2;

    private final int[] points;
    private final int[][] owned;
    private int playouts;

    public Ownership(Lattice lattice) {
        points = lattice.emptyGrid().points().stream().mapToInt(lattice::index).toArray();
        owned = new int[2][lattice.length()];
    }

    /** Counts the end of a playout. A side owns its stones, and the empty points that only its stones touch. */
    public void tally(Chains chains) {
        playouts++;
        for (int point : points) {
            int colour = chains.colour(point);
            if (colour != Chains.EMPTY) {
                owned[colour][point]++;
            } else if ((chains.directions(point, 0) == 0) != (chains.directions(point, 1) == 0)) {
                owned[chains.directions(point, 0) == 0 ? 1 : 0][point]++;
            }
        }
    }

    /** The part of the playouts in which a colour got a point. */
    public double share(int point, int colour) {
        return (double) owned[colour][point] / Math.max(1, playouts);
    }

    /** Whether the playouts agree on every point. */
    public boolean isSettled() {
        return playouts > 0
                && Arrays.stream(points).noneMatch(point -> share(point, 0) > DISPUTED && share(point, 1) > DISPUTED);
    }
}
