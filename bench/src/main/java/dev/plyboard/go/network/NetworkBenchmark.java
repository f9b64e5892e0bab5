package dev.plyboard.go.network;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.bench.jmh.BenchmarkSettings;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** One evaluation of a 19x19 position by a network of six blocks, on one thread. Its weights, here random, do not change the time. */
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls the set-up.
public class NetworkBenchmark extends BenchmarkSettings {
    private static final int BLOCKS = 6;
    private static final int SIDE = 19;

    /** The bundled network's, and that of KataGo's smallest. */
    @Param({"32", "96"})
    int channels;

    private PolicyNetwork network;
    private final int[] planes = new int[SIDE * SIDE];

    @Setup
    public void setUp() {
        ByteBuffer file = ByteBuffer.allocate(8 << 20).order(ByteOrder.LITTLE_ENDIAN);
        file.put("PLYNET1\n".getBytes(UTF_8)).putInt(BLOCKS).putInt(channels);
        Random random = new Random(1);
        while (file.hasRemaining()) {
            file.putFloat((float) random.nextGaussian() / channels);
        }
        network = new PolicyNetwork(new NetworkWeights(file.array()), SIDE, SIDE);
        Arrays.fill(planes, 1);
    }

    @Benchmark
    public float[] evaluate() {
        return network.logits(planes, -7.5, 0);
    }
}
