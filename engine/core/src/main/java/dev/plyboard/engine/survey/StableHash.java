package dev.plyboard.engine.survey;

/** Hashing that is the same on every machine. Stored files depend on it, so it must never change. */
public final class StableHash {
    private StableHash() {}

    /** Spreads every bit of a number over all others. */
    public static long mix(long value) {
        long bits = (value ^ (value >>> 32)) * 0xD6E8FEB86659FD93L;
        bits = (bits ^ (bits >>> 32)) * 0xD6E8FEB86659FD93L;
        return bits ^ (bits >>> 32);
    }
}
