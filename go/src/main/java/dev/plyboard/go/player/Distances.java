package dev.plyboard.go.player;

import dev.plyboard.go.cursor.Chains;
import dev.plyboard.go.cursor.FastBoard;
import java.util.Arrays;

/** How near points are to the last move, where a whole chain counts as one point: its stones share one fate. */
final class Distances {
    static final int FAR = 4;

    private final Chains chains;
    private final byte[] distances;
    private final int[] queue;
    private int size;

    Distances(Chains chains) {
        this.chains = chains;
        distances = new byte[chains.lattice().length()];
        queue = new int[chains.lattice().area()];
    }

    void measureFrom(int last) {
        Arrays.fill(distances, (byte) FAR);
        size = 0;
        if (last != FastBoard.PASS) {
            reach(last, 0);
        }
        for (int i = 0; i < size && distances[queue[i]] + 1 < FAR; i++) {
            for (int rest = Chains.ALL_AROUND; rest != 0; rest &= rest - 1) {
                reach(chains.neighbour(queue[i], rest), distances[queue[i]] + 1);
            }
        }
    }

    /** From 1 for a liberty of the last move's chain, up to {@link #FAR}. */
    int to(int point) {
        return distances[point];
    }

    private void reach(int first, int distance) {
        if (distances[first] == FAR && chains.colour(first) != Chains.EDGE) {
            int point = first;
            do {
                distances[point] = (byte) distance;
                queue[size++] = point;
                point = chains.colour(first) == Chains.EMPTY ? first : chains.next(point);
            } while (point != first);
        }
    }
}
