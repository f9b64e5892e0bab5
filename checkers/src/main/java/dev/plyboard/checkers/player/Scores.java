package dev.plyboard.checkers.player;

/** A score is the lead of the side to move, where a man is about 100, or else says how soon the game is won. */
public final class Scores {
    /**
     * The lead at which the odds are said to be e to one. The player's own games bear out a smaller one, but people
     * let leads slip, and a player that believed otherwise would resign too soon.
     */
    private static final double SCALE = 110;

    /** The most plies that a line may have. */
    static final int DEEPEST = 100;

    /** A game won here. Each ply on the way to it costs one, so that the quickest win is the best. */
    static final int WIN = 30_000;

    static final int CERTAIN = WIN - 1_000;
    static final int INFINITE = WIN + 1;

    private Scores() {}

    /** The expected result, which is 0 or 1 only when it is certain. */
    static double chance(int score) {
        return chance(score, SCALE);
    }

    /** The same, given the lead at which the odds are e to one. */
    public static double chance(int score, double scale) {
        if (isCertain(score)) {
            return score > 0 ? 1 : 0;
        }
        return Math.min(Math.max(1 / (1 + StrictMath.exp(-score / scale)), 0.001), 0.999);
    }

    static boolean isCertain(int score) {
        return Math.abs(score) >= CERTAIN;
    }

    /** How far off the end is, given a certain score. */
    static int pliesToEnd(int score) {
        return WIN - Math.abs(score);
    }

    /** The same score as seen from so many plies further on. */
    static int seenAfter(int plies, int score) {
        return isCertain(score) ? score + Integer.signum(score) * plies : score;
    }
}
