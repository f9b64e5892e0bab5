package dev.plyboard.engine.learning;

import dev.plyboard.engine.survey.StableHash;
import java.util.Arrays;

/**
 * One output of a network, for one thread. It keeps the last board's weights, and looks up anew only the tuples in
 * which the next board differs.
 */
final class RunningSum {
    private static final int SHARERS = 1 << 13;

    private final TupleNetwork network;
    private final float[] weights;
    private final int shift;
    private final int[] inputs;
    private final long[] blankKeys;
    private final boolean[] movable;

    /** Each tuple's key is that of its table and this output, plus a multiple of each of its contents. */
    private final long[] keys;

    private final float[] terms;
    private final short[] sharers = new short[SHARERS];
    private double sum;

    RunningSum(TupleNetwork network, int output) {
        this.network = network;
        weights = network.weights;
        shift = Long.SIZE - Integer.numberOfTrailingZeros(weights.length);
        inputs = new int[network.names.size()];
        blankKeys = network.tuples.stream()
                .mapToLong(tuple -> StableHash.mix(((tuple.table() + 1L) << 32) | output))
                .toArray();
        keys = blankKeys.clone();
        movable = new boolean[keys.length];
        for (int tuple = 0; tuple < movable.length; tuple++) {
            movable[tuple] = network.tuples.get(tuple).movable();
        }
        terms = new float[keys.length];
        refresh();
    }

    double of(int[] next) {
        for (int input = 0; input < next.length; input++) {
            if (next[input] != inputs[input]) {
                change(input, (long) next[input] - inputs[input]);
                inputs[input] = next[input];
            }
        }
        return sum;
    }

    /** Looks every weight up again, since training has changed them. */
    double refresh() {
        sum = 0;
        for (int tuple = 0; tuple < keys.length; tuple++) {
            terms[tuple] = counts(tuple) ? weights[slot(tuple)] : 0;
            sum += terms[tuple];
        }
        return sum;
    }

    /** Moves the last board's sum by so much. A weight that counts several times in it takes no larger a step than others. */
    void nudge(double by) {
        int counted = 0;
        for (int tuple = 0; tuple < keys.length; tuple++) {
            if (counts(tuple)) {
                sharers[slot(tuple) % SHARERS]++;
                counted++;
            }
        }
        float step = (float) by / counted;
        for (int tuple = 0; tuple < keys.length; tuple++) {
            if (counts(tuple)) {
                weights[slot(tuple)] += step / sharers[slot(tuple) % SHARERS];
            }
        }
        Arrays.fill(sharers, (short) 0);
    }

    private void change(int input, long by) {
        int[] tuples = network.tuplesOf[input];
        long[] factors = network.factorsOf[input];
        float gain = 0;
        for (int at = 0; at < tuples.length; at++) {
            int tuple = tuples[at];
            keys[tuple] += by * factors[at];
            float term = counts(tuple) ? weights[slot(tuple)] : 0;
            gain += term - terms[tuple];
            terms[tuple] = term;
        }
        sum += gain;
    }

    private boolean counts(int tuple) {
        return !movable[tuple] || keys[tuple] != blankKeys[tuple];
    }

    private int slot(int tuple) {
        return (int) (((keys[tuple] ^ (keys[tuple] >>> 29)) * 0x9E3779B97F4A7C15L) >>> shift);
    }
}
