package dev.plyboard.checkers.player.evaluation;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * What each of the {@link Features} is worth on a full board, and on an empty one. A file of them is gzipped and
 * big-endian: the four bytes {@code PLYW}, the version in 32 bits, and two 16-bit weights for each feature.
 */
public final class Weights {
    /** A weight counts in so many parts of a point. */
    public static final int GRAIN = 8;

    private static final int MAGIC = 0x504C5957;
    private static final int VERSION = 1;
    private static final int FILE_BYTES = 2 * Integer.BYTES + 2 * Features.COUNT * Short.BYTES;

    private final short[] values;

    /** The early and the late weight of each feature in turn. */
    public Weights(short[] values) {
        this.values = values.clone();
    }

    /** Those that come with the game. */
    public static Weights learned() {
        return Bundled.ENGLISH;
    }

    public static Weights read(InputStream file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(new GZIPInputStream(file).readNBytes(FILE_BYTES + 1));
        if (bytes.remaining() != FILE_BYTES || bytes.getInt() != MAGIC || bytes.getInt() != VERSION) {
            throw new IOException("these are not checkers weights of version " + VERSION);
        }
        short[] values = new short[2 * Features.COUNT];
        bytes.asShortBuffer().get(values);
        return new Weights(values);
    }

    /** Writes a file, and closes it. */
    public void write(OutputStream file) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(FILE_BYTES).putInt(MAGIC).putInt(VERSION);
        bytes.asShortBuffer().put(values);
        try (OutputStream zipped = new GZIPOutputStream(file)) {
            zipped.write(bytes.array());
        }
    }

    /** The worth in points of some features, with so many pieces on the board. */
    int sum(Features features, int pieces) {
        int early = 0;
        int late = 0;
        for (int i = 0; i < features.size(); i++) {
            early += values[2 * features.get(i)];
            late += values[2 * features.get(i) + 1];
        }
        return (early * pieces + late * (Features.FULL_BOARD - pieces)) / (Features.FULL_BOARD * GRAIN);
    }

    /** Read when first wanted, so that the other games and variants start no later. */
    private static final class Bundled {
        static final Weights ENGLISH = load();

        private static Weights load() {
            try (InputStream file = Weights.class.getResourceAsStream("english.weights")) {
                return read(Objects.requireNonNull(file, "english.weights is missing from the build"));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
