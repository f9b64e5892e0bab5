package dev.plyboard.engine.learning;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UTFDataFormatException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;

/** The file that {@code train} writes: a line that names its format, and then gzip data, whose checksum shows damage. */
public final class LearningFile {
    private static final String FORMAT = "plyboard learned ";
    private static final int VERSION = 1;
    private static final int MOST_ITEMS = 1 << 17;

    /** Weights are stored as whole numbers of such steps. Finer ones make the file larger, and the player no stronger. */
    private static final float STEPS_A_UNIT = 128;

    private LearningFile() {}

    public static byte[] write(Learning learning) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes((FORMAT + VERSION + "\n").getBytes(UTF_8));
        TupleNetwork network = learning.network();
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(bytes)))) {
            out.writeUTF(learning.subject().game());
            out.writeUTF(learning.subject().settings());
            out.writeLong(learning.subject().fingerprint());
            out.writeLong(learning.games());
            out.writeBoolean(learning.beatsOwn());
            out.writeInt(network.names.size());
            for (String name : network.names) {
                out.writeUTF(name);
            }
            out.writeInt(network.tuples.size());
            for (Tuple tuple : network.tuples) {
                out.writeInt(tuple.table());
                out.writeBoolean(tuple.movable());
                out.writeInt(tuple.inputs().size());
                for (int input : tuple.inputs()) {
                    out.writeInt(input);
                }
            }
            out.writeInt(Integer.numberOfTrailingZeros(network.weights.length));
            out.write(pack(network.weights));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** What a file holds for a game, or a {@link BadInputException} that says why it cannot be used. */
    public static Learning read(Path file, Game<?, ?> game) {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString(), game);
        } catch (IOException e) {
            throw new BadInputException(
                    file
                            + (e instanceof NoSuchFileException
                                    ? " does not exist"
                                    : " cannot be read: " + e.getMessage()),
                    e);
        }
    }

    static Learning read(InputStream in, String name, Game<?, ?> game) throws IOException {
        Learning.requireLearnable(game);
        String header = new String(in.readNBytes(FORMAT.length() + 2), UTF_8);
        if (!header.startsWith(FORMAT)) {
            throw new BadInputException(name + " is no file of a trained player");
        } else if (!header.equals(FORMAT + VERSION + "\n")) {
            throw new BadInputException(
                    name + " is damaged, or needs a later Plyboard: this one reads format " + VERSION);
        }
        Learning learning;
        try {
            learning = body(new DataInputStream(new BufferedInputStream(new GZIPInputStream(in))));
        } catch (ZipException | EOFException | UTFDataFormatException e) {
            throw new BadInputException(
                    name
                            + (e instanceof EOFException
                                    ? " is damaged: it is cut short"
                                    : " is damaged: " + e.getMessage()),
                    e);
        }
        learning.subject().misfit(game).ifPresent(cause -> {
            throw new BadInputException(name + " cannot be used: " + cause);
        });
        return learning;
    }

    private static Learning body(DataInputStream in) throws IOException {
        Subject subject = new Subject(in.readUTF(), in.readUTF(), in.readLong());
        long games = in.readLong();
        boolean beatsOwn = in.readBoolean();
        Set<String> names = new LinkedHashSet<>();
        for (int left = number(in, 1, MOST_ITEMS); left > 0; left--) {
            names.add(in.readUTF());
        }
        List<Tuple> tuples = new ArrayList<>();
        for (int left = number(in, 1, MOST_ITEMS); left > 0; left--) {
            int table = in.readInt();
            boolean movable = in.readBoolean();
            List<Integer> inputs = new ArrayList<>();
            for (int length = number(in, 1, TupleNetwork.LONGEST_TUPLE); length > 0; length--) {
                inputs.add(number(in, 0, names.size() - 1));
            }
            tuples.add(new Tuple(table, movable, inputs));
        }
        byte[] packed = new byte[2 << number(in, 1, TupleNetwork.MOST_BITS)];
        in.readFully(packed);
        // The checksum is compared only at the end.
        if (in.read() >= 0) {
            throw new ZipException("it goes on after its weights");
        }
        return new Learning(subject, games, beatsOwn, new TupleNetwork(List.copyOf(names), tuples, unpack(packed)));
    }

    private static int number(DataInputStream in, int least, int most) throws IOException {
        int number = in.readInt();
        if (number < least || number > most) {
            throw new ZipException("a number in it is out of range");
        }
        return number;
    }

    /** All signed low bytes, and then all high ones, which are nearly all 0 and so pack well. */
    private static byte[] pack(float[] weights) {
        byte[] packed = new byte[2 * weights.length];
        for (int slot = 0; slot < weights.length; slot++) {
            int steps = Math.max(-30_000, Math.min(30_000, Math.round(weights[slot] * STEPS_A_UNIT)));
            packed[slot] = (byte) steps;
            packed[weights.length + slot] = (byte) ((steps - packed[slot]) >> 8);
        }
        return packed;
    }

    private static float[] unpack(byte[] packed) {
        float[] weights = new float[packed.length / 2];
        for (int slot = 0; slot < weights.length; slot++) {
            weights[slot] = ((packed[weights.length + slot] << 8) + packed[slot]) / STEPS_A_UNIT;
        }
        return weights;
    }
}
