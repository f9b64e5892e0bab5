package dev.plyboard.gomoku.player;

import dev.plyboard.engine.search.Limit;

/** One thread's count of the stones it has tried. It asks the shared limit only now and then, which is cheaper. */
final class Effort {
    private static final int BATCH = 32;

    private final Limit limit;
    private double share = 1;
    private long nodes;
    private boolean spent;

    Effort(Limit limit) {
        this.limit = limit;
    }

    /** Lets work go on until so much of the whole limit is used, from 0 to 1. */
    void allow(double part) {
        share = part;
        spent = limit.isOutOfTime() || limit.used() >= share;
    }

    void count() {
        if (++nodes % BATCH == 0) {
            spent = !limit.spend(BATCH) || (share < 1 && limit.used() >= share);
        }
    }

    /** Tells the limit of the nodes since the last batch. */
    void finish() {
        limit.spend(nodes % BATCH);
    }

    boolean isSpent() {
        return spent;
    }

    long nodes() {
        return nodes;
    }
}
