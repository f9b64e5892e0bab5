package dev.plyboard.go.network;

import java.util.Arrays;

/** A network, by default the bundled one, on one shape of board, for one thread. {@code tools/go-network/network.py} computes the same. */
public final class PolicyNetwork {
    private final NetworkWeights weights;
    private final Convolution convolution;
    private final int width;
    private final int height;
    private final float sizeFactor;
    private final float[][] inputs;
    private final float[][] trunk;
    private final float[][] active;
    private final float[][] inner;

    public PolicyNetwork(int width, int height) {
        this(NetworkWeights.BUNDLED, width, height);
    }

    PolicyNetwork(NetworkWeights weights, int width, int height) {
        this.weights = weights;
        this.width = width;
        this.height = height;
        convolution = new Convolution(width, height);
        sizeFactor = (float) (Math.sqrt(width * height) - 14) / 10;
        inputs = new float[weights.inputs][convolution.length];
        trunk = new float[weights.channels][convolution.length];
        active = new float[weights.channels][convolution.length];
        inner = new float[weights.channels][convolution.length];
    }

    /**
     * A logit for each point: the logarithm of how likely a professional is to play there, but for a constant.
     *
     * @param komi the points that the side to move is given, which are negative if it gives them
     * @param symmetry from 0 to 7, how the board is turned for the network, whose opinion differs a little with that
     */
    public float[] logits(int[] planes, double komi, int symmetry) {
        // 1. The planes, and the facts that hold for the whole board.
        for (int place = 0; place < planes.length; place++) {
            int index = index(place, symmetry);
            for (int plane = 0; plane < Planes.COUNT; plane++) {
                inputs[plane][index] = planes[place] >> plane & 1;
            }
        }
        Arrays.fill(inputs[Planes.COUNT], (float) komi / 20);
        Arrays.fill(inputs[Planes.COUNT + 1], (float) Math.max(-1, Math.min(1, komi / 10)));
        Arrays.fill(inputs[Planes.COUNT + 3], sizeFactor);

        // 2. The trunk, to which each block adds its part.
        fill(trunk, weights.stem.biases);
        convolution.add(weights.stem, inputs, trunk);
        for (NetworkWeights.Block block : weights.blocks) {
            rectify(trunk, active);
            fill(
                    inner,
                    block.pool()
                            .map(pool -> apply(pool, pooled(active), block.first().biases))
                            .orElse(block.first().biases));
            convolution.add(block.first(), active, inner);
            rectify(inner, inner);
            convolution.add(block.second(), inner, trunk);
        }

        // 3. The head. Half of its channels speak of each point, and half of the board as a whole.
        rectify(trunk, active);
        fill(inner, weights.head.biases);
        for (int output = 0; output < inner.length; output++) {
            for (int input = 0; input < active.length; input++) {
                addScaled(weights.head.weights[output][input], active[input], inner[output]);
            }
        }
        float[][] whole = Arrays.copyOfRange(inner, inner.length / 2, inner.length);
        rectify(whole, whole);
        float[] summary = apply(weights.headPool, pooled(whole), weights.headPool.biases);
        float[] logits = new float[planes.length];
        for (int place = 0; place < logits.length; place++) {
            int index = index(place, symmetry);
            for (int channel = 0; channel < summary.length; channel++) {
                logits[place] +=
                        weights.policy.weights[0][channel] * Math.max(0, inner[channel][index] + summary[channel]);
            }
        }
        return logits;
    }

    /** Only a square board can be mirrored in its diagonal. */
    private int index(int place, int symmetry) {
        int x = (symmetry & 1) == 0 ? place % width : width - 1 - place % width;
        int y = (symmetry & 2) == 0 ? place / width : height - 1 - place / width;
        return (symmetry & 4) == 0 || width != height ? y * convolution.stride + x : x * convolution.stride + y;
    }

    /** Each channel's mean, that mean scaled by the board's size, and its maximum. */
    private float[] pooled(float[][] channels) {
        float[] pooled = new float[3 * channels.length];
        for (int channel = 0; channel < channels.length; channel++) {
            float sum = 0;
            float most = 0;
            for (int row = 0; row < height; row++) {
                for (int index = row * convolution.stride, end = index + width; index < end; index++) {
                    float value = channels[channel][index];
                    sum += value;
                    most = value > most ? value : most;
                }
            }
            pooled[channel] = sum / (float) (width * height);
            pooled[channels.length + channel] = pooled[channel] * sizeFactor;
            pooled[2 * channels.length + channel] = most;
        }
        return pooled;
    }

    private static float[] apply(NetworkWeights.Layer layer, float[] values, float[] biases) {
        float[] sums = biases.clone();
        for (int output = 0; output < sums.length; output++) {
            for (int input = 0; input < values.length; input++) {
                sums[output] += layer.weights[output][input] * values[input];
            }
        }
        return sums;
    }

    private static void fill(float[][] channels, float[] values) {
        for (int channel = 0; channel < channels.length; channel++) {
            Arrays.fill(channels[channel], values[channel]);
        }
    }

    private static void rectify(float[][] from, float[][] into) {
        for (int channel = 0; channel < from.length; channel++) {
            rectify(from[channel], into[channel]);
        }
    }

    private static void rectify(float[] from, float[] into) {
        for (int i = 0; i < from.length; i++) {
            into[i] = (from[i] + Math.abs(from[i])) * 0.5f;
        }
    }

    private static void addScaled(float factor, float[] values, float[] sums) {
        for (int i = 0; i < sums.length; i++) {
            sums[i] += factor * values[i];
        }
    }
}
