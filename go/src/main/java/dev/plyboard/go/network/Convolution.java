package dev.plyboard.go.network;

/**
 * 3x3 convolutions on one shape of board, for one thread. A channel is an array of rows, each with one spare point at
 * its end, which is read as 0.
 *
 * <p>Java's compiler turns a loop into vector instructions only if all its arrays have the same index. So each input is
 * first copied nine times, once for each step of the kernel, and the sums run over those copies.
 */
final class Convolution {
    /** A whole number of the widest vectors. */
    private static final int LANES = 16;

    final int stride;
    final int length;
    private final int width;
    private final int height;
    private final float[] framed;
    private final float[][] shifted;

    Convolution(int width, int height) {
        this.width = width;
        this.height = height;
        stride = width + 1;
        length = (stride * height + LANES - 1) / LANES * LANES;
        framed = new float[length + 2 * (stride + 1)];
        shifted = new float[9][length];
    }

    /** Adds a layer's convolution of some channels to others. */
    void add(NetworkWeights.Layer layer, float[][] inputs, float[][] outputs) {
        for (int input = 0; input < inputs.length; input++) {
            shift(inputs[input]);
            for (int output = 0; output < outputs.length; output++) {
                for (int row = 0; row < 9; row += 3) {
                    addThree(
                            layer.weights[output],
                            9 * input + row,
                            shifted[row],
                            shifted[row + 1],
                            shifted[row + 2],
                            outputs[output]);
                }
            }
        }
    }

    private void shift(float[] channel) {
        for (int row = 0; row < height; row++) {
            System.arraycopy(channel, row * stride, framed, (row + 1) * stride + 1, width);
        }
        for (int step = 0; step < 9; step++) {
            System.arraycopy(framed, step / 3 * stride + step % 3, shifted[step], 0, length);
        }
    }

    private static void addThree(float[] weights, int at, float[] left, float[] middle, float[] right, float[] sums) {
        float a = weights[at];
        float b = weights[at + 1];
        float c = weights[at + 2];
        for (int i = 0; i < sums.length; i++) {
            sums[i] += a * left[i] + b * middle[i] + c * right[i];
        }
    }
}
