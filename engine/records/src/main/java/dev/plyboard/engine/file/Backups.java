package dev.plyboard.engine.file;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** Copies of the files that were replaced, in the data folder. The oldest go when there are too many bytes of them. */
final class Backups {
    static final Duration LONGEST_KEPT = Duration.ofDays(90);
    static final long MOST_BYTES = 500L << 20;

    /** So many characters of any script leave room for the date in a name of 255 bytes. */
    private static final int LONGEST_NAME = 50;

    private static final DateTimeFormatter MOMENT = DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss-", Locale.ROOT);

    private final Path folder;
    private final Clock clock;
    private final long mostBytes;

    Backups(DataFolder data, Clock clock, long mostBytes) {
        folder = data.resolve("replaced");
        this.clock = clock;
        this.mostBytes = mostBytes;
    }

    /** Puts a copy of a file on the disk and says where, or throws a {@link StorageException}. */
    Path keep(Path file) {
        try {
            Files.createDirectories(folder);
            Path copy = Files.createTempFile(folder, MOMENT.format(LocalDateTime.now(clock)), "-" + endOfName(file));
            try (AtomicFile atomic = new AtomicFile(copy, () -> {}, false)) {
                atomic.append(file);
                atomic.commit();
            } catch (StorageException failure) {
                Files.delete(copy);
                throw failure;
            }
            Files.setLastModifiedTime(copy, FileTime.from(clock.instant()));
            prune(copy.toFile());
            return copy;
        } catch (IOException e) {
            throw new StorageException(folder, e);
        }
    }

    /** Another run may be pruning too, so this uses {@link File}, for which a file that has gone is no error. */
    private void prune(File newest) {
        record Copy(File file, long time) {}
        List<Copy> latestFirst = Stream.of(
                        Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0]))
                .filter(file -> file.isFile() && !file.equals(newest))
                .map(file -> new Copy(file, file.lastModified()))
                .sorted(Comparator.comparingLong(Copy::time).reversed())
                .toList();
        long bytes = newest.length();
        for (Copy copy : latestFirst) {
            bytes += copy.file.length();
            if (bytes > mostBytes || copy.time < clock.millis() - LONGEST_KEPT.toMillis()) {
                copy.file.delete();
            }
        }
    }

    private static String endOfName(Path file) {
        String name = String.valueOf(file.getFileName());
        int excess = Math.max(0, name.codePointCount(0, name.length()) - LONGEST_NAME);
        return name.substring(name.offsetByCodePoints(0, excess));
    }
}
