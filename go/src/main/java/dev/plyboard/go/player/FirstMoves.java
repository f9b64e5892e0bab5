package dev.plyboard.go.player;

import dev.plyboard.api.cursor.MoveList;
import dev.plyboard.go.cursor.FastBoard;
import dev.plyboard.go.cursor.Lattice;
import java.util.Arrays;

/** The moves of one simulated game, and who was the first to play on each point from some move on. */
final class FirstMoves {
    private static final int NEVER = -1;

    /** For each point, {@code ply << 1 | colour}. */
    private final int[] first;

    /** For each ply, {@code move << 1 | colour}. */
    private final MoveList log = new MoveList();

    private int from;
    private float fading;

    FirstMoves(Lattice lattice) {
        first = new int[lattice.length()];
    }

    void clear() {
        log.clear();
    }

    void add(int move, int colour) {
        log.add(move << 1 | colour);
    }

    int length() {
        return log.size();
    }

    /** Ends the game, so that it can be gone through backwards. */
    void close() {
        Arrays.fill(first, NEVER);
        from = log.size();
    }

    /** Takes in the moves back to an earlier ply. */
    void rewindTo(int ply) {
        while (from > ply) {
            from--;
            first[log.get(from) >> 1] = from << 1 | (log.get(from) & 1);
        }
        first[FastBoard.PASS] = NEVER;
        fading = 1f / (float) (log.size() - ply);
    }

    /** How much this game says of playing a point now: 0 unless the colour got there first, and more the sooner. */
    float weight(int point, int colour) {
        int entry = first[point];
        return (entry == NEVER || (entry & 1) != colour) ? 0 : 1.5f - (float) ((entry >> 1) - from) * fading;
    }
}
