package dev.plyboard.engine.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.engine.file.AtomicFile;
import dev.plyboard.engine.file.StorageException;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.zip.CRC32;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;

/**
 * What the files of a folder of saved games held when they were last read, so that a list need only look at their sizes
 * and times. It is safe to delete, and one that is damaged or of another version counts as empty.
 *
 * <p>The file has the version, the entries, and a CRC-32 of both. An entry is a file's name, size and time, and a
 * description, which is empty for all but an unfinished game.
 */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer here wraps an array, and its offset is heeded.
final class ListingCache {

    private static final int VERSION = 1;

    /** Fewer files than this are read again sooner than the cache is written. */
    private static final int WORTH_SAVING = 50;

    private record Known(long size, long nanos, ByteBuffer description) {}

    private final Path file;
    private final Map<String, Known> known = new HashMap<>();
    private int learned;

    ListingCache(Path file) {
        this.file = file;
        try {
            byte[] content = Files.readAllBytes(file);
            ByteBuffer bytes = ByteBuffer.wrap(content);
            int end = content.length - Integer.BYTES;
            if (end >= Integer.BYTES && bytes.getInt(end) == checksum(content, end) && bytes.getInt() == VERSION) {
                while (bytes.position() < end) {
                    known.put(text(bytes), new Known(bytes.getLong(), bytes.getLong(), part(bytes)));
                }
            }
        } catch (IOException none) {
            // Every game is read instead.
        }
    }

    /** The game in a file, if it is unfinished. The reader is asked only about a file that is new or has changed. */
    Optional<SavedGame> unfinishedIn(Path game, Stamp stamp, Function<Path, Optional<SavedGame>> reader) {
        String name = String.valueOf(game.getFileName());
        long nanos = stamp.time().to(TimeUnit.NANOSECONDS);
        Known entry = known.get(name);
        if (entry != null && entry.size == stamp.size() && entry.nanos == nanos) {
            return entry.description.hasRemaining()
                    ? Optional.of(decode(game, stamp, entry.description.duplicate()))
                    : Optional.empty();
        }
        Optional<SavedGame> read = reader.apply(game);
        known.put(
                name,
                new Known(
                        stamp.size(),
                        nanos,
                        ByteBuffer.wrap(read.map(ListingCache::encode).orElse(new byte[0]))));
        learned++;
        return read;
    }

    /** Keeps what is known of these files. A folder that cannot be written to is merely listed more slowly. */
    void save(List<Path> games) {
        if (learned < WORTH_SAVING) {
            return;
        }
        byte[] entries = written(out -> {
            out.writeInt(VERSION);
            for (Path game : games) {
                String name = String.valueOf(game.getFileName());
                Known entry = known.get(name);
                if (entry != null) {
                    write(out, name);
                    out.writeLong(entry.size);
                    out.writeLong(entry.nanos);
                    out.writeInt(entry.description.remaining());
                    out.write(
                            entry.description.array(), entry.description.arrayOffset(), entry.description.remaining());
                }
            }
        });
        ByteBuffer whole = ByteBuffer.allocate(entries.length + Integer.BYTES)
                .put(entries)
                .putInt(checksum(entries, entries.length));
        try {
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            // The facts of a game may hold the key of its rolls.
            AtomicFile.write(file, whole.array(), true);
        } catch (IOException | StorageException readOnly) {
            // The next list reads the games again.
        }
    }

    private static byte[] encode(SavedGame game) {
        return written(out -> {
            write(out, game.game());
            write(out, game.variant());
            out.writeInt(game.plies());
            out.writeBoolean(game.whole());
            for (Map<String, String> map : List.of(game.tags(), game.facts())) {
                out.writeInt(map.size());
                for (Map.Entry<String, String> entry : map.entrySet()) {
                    write(out, entry.getKey());
                    write(out, entry.getValue());
                }
            }
        });
    }

    private static SavedGame decode(Path game, Stamp stamp, ByteBuffer bytes) {
        return new SavedGame(
                SavedGames.idOf(game),
                game,
                stamp.time().toInstant(),
                text(bytes),
                text(bytes),
                bytes.getInt(),
                false,
                bytes.get() != 0,
                map(bytes),
                map(bytes));
    }

    private static Map<String, String> map(ByteBuffer bytes) {
        Map<String, String> map = new HashMap<>();
        for (int left = bytes.getInt(); left > 0; left--) {
            map.put(text(bytes), text(bytes));
        }
        return map;
    }

    private static String text(ByteBuffer bytes) {
        int length = bytes.getInt();
        bytes.position(bytes.position() + length);
        return new String(bytes.array(), bytes.arrayOffset() + bytes.position() - length, length, UTF_8);
    }

    private static ByteBuffer part(ByteBuffer bytes) {
        int length = bytes.getInt();
        bytes.position(bytes.position() + length);
        return bytes.slice(bytes.position() - length, length);
    }

    private static void write(DataOutputStream out, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    private static byte[] written(IOConsumer<DataOutputStream> writer) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Uncheck.accept(writer, new DataOutputStream(bytes));
        return bytes.toByteArray();
    }

    private static int checksum(byte[] content, int length) {
        CRC32 sum = new CRC32();
        sum.update(content, 0, length);
        return (int) sum.getValue();
    }
}
