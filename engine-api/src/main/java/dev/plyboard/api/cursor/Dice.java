package dev.plyboard.api.cursor;

import java.util.random.RandomGenerator;

/**
 * Seeded random numbers for one thread, at one multiplication each. Good for playouts, and useless for secrets.
 *
 * <pre>{@code
 * int move = list.get(new Dice(42).below(list.size()));
 * }</pre>
 */
public final class Dice implements RandomGenerator {
    private long state;

    public Dice(long seed) {
        state = scramble(seed);
    }

    /** A number from 0 up to, but not including, a positive bound. */
    public int below(int bound) {
        return (int) (((advance() >>> 32) * bound) >>> 32);
    }

    @Override
    public int nextInt(int bound) {
        return below(bound);
    }

    @Override
    public long nextLong() {
        return scramble(advance());
    }

    /** Knuth's 64-bit linear congruential generator. Only its high bits are good. */
    private long advance() {
        state = state * 6364136223846793005L + 1442695040888963407L;
        return state;
    }

    /** The SplitMix64 finaliser, which makes near seeds and low bits unrelated. */
    private static long scramble(long value) {
        long bits = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
