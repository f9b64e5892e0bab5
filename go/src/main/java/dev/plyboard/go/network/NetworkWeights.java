package dev.plyboard.go.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.engine.catalogue.PackedFiles;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The weights in the jar, as {@code tools/go-network} writes them. They are read when a network is first made. */
final class NetworkWeights {
    private static final String MAGIC = "PLYNET1\n";
    private static final int WHOLE_BOARD_PLANES = 4;

    static final NetworkWeights BUNDLED = new NetworkWeights(PackedFiles.bytes(NetworkWeights.class, "policy.weights"));

    /** The weights of a layer, by output and then by input, and a bias for each output. A 3x3 kernel is nine inputs. */
    static final class Layer {
        final float[][] weights;
        final float[] biases;

        private Layer(FloatBuffer numbers, int outputs, int inputs, boolean biased) {
            weights = new float[outputs][inputs];
            biases = new float[outputs];
            Arrays.stream(weights).forEach(numbers::get);
            if (biased) {
                numbers.get(biases);
            }
        }
    }

    /** Two convolutions, and in every third block a look at the whole board between them. */
    record Block(Layer first, Layer second, Optional<Layer> pool) {}

    final int channels;
    final int inputs = Planes.COUNT + WHOLE_BOARD_PLANES;
    final Layer stem;
    final List<Block> blocks = new ArrayList<>();
    final Layer head;
    final Layer headPool;
    final Layer policy;

    /** Other weights than the bundled ones, from the bytes of their file. */
    NetworkWeights(byte[] file) {
        if (!new String(file, 0, MAGIC.length(), UTF_8).equals(MAGIC)) {
            throw new IllegalStateException("the network's weights have an unknown format");
        }
        ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).position(MAGIC.length());
        int count = bytes.getInt();
        channels = bytes.getInt();
        FloatBuffer numbers = bytes.asFloatBuffer();
        stem = new Layer(numbers, channels, 9 * inputs, true);
        for (int block = 0; block < count; block++) {
            blocks.add(new Block(
                    new Layer(numbers, channels, 9 * channels, true),
                    new Layer(numbers, channels, 9 * channels, false),
                    block % 3 == 2
                            ? Optional.of(new Layer(numbers, channels, 3 * channels, false))
                            : Optional.empty()));
        }
        head = new Layer(numbers, channels, channels, true);
        headPool = new Layer(numbers, channels / 2, 3 * channels / 2, false);
        policy = new Layer(numbers, 1, channels / 2, false);
    }
}
