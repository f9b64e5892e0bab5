package dev.plyboard.engine.search;

/** An alpha-beta score is the lead of the side to move, or else says how soon the game is won. */
public final class SearchScores {
    /** The most plies that a line may have. */
    public static final int DEEPEST = 100;

    /** A game won here. Each ply on the way to it costs one, so that the quickest win is the best. */
    public static final int WIN = 30_000;

    public static final int CERTAIN = WIN - 1_000;
    public static final int INFINITE = WIN + 1;

    private SearchScores() {}

    /** The expected result, given the lead at which the odds are e to one. It is 0 or 1 only when it is certain. */
    public static double chance(int score, double scale) {
        if (isCertain(score)) {
            return score > 0 ? 1 : 0;
        }
        return chanceOfLead(score, scale);
    }

    /** The same for a lead in any unit, which is never quite sure. */
    public static double chanceOfLead(double lead, double scale) {
        return Math.min(Math.max(1 / (1 + StrictMath.exp(-lead / scale)), 0.001), 0.999);
    }

    public static boolean isCertain(int score) {
        return Math.abs(score) >= CERTAIN;
    }

    /** How far off the end is, given a certain score. */
    public static int pliesToEnd(int score) {
        return WIN - Math.abs(score);
    }

    /** The same score from so many plies further on. A table counts from its position, and a search from the root. */
    public static int seenAfter(int plies, int score) {
        return isCertain(score) ? score + Integer.signum(score) * plies : score;
    }
}
