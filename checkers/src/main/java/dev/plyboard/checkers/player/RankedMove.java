package dev.plyboard.checkers.player;

import java.util.List;

/**
 * A first move, with what the search has made of it so far.
 *
 * @param places the move, then the play expected after it
 */
public record RankedMove(List<Integer> places, int score, long nodes) {
    public int place() {
        return places.get(0);
    }
}
