package dev.plyboard.checkers.player;

import dev.plyboard.engine.search.Limit;

/** One thread's count of the positions that it visits. It consults the limit only now and then, as that costs time. */
final class Effort {
    private static final int BATCH = 64;

    private final Limit limit;
    private long nodes;
    private boolean spent;

    Effort(Limit limit) {
        this.limit = limit;
    }

    void count() {
        if (++nodes % BATCH == 0 && !spent) {
            spent = !limit.spend(BATCH);
        }
    }

    /** Tells the limit of the last few nodes. */
    void settle() {
        if (!spent) {
            limit.spend(nodes % BATCH);
        }
    }

    long nodes() {
        return nodes;
    }

    /** Whether the limit was reached, which makes the score being worked out worthless. */
    boolean isSpent() {
        return spent;
    }
}
