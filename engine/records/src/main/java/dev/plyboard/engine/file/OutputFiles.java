package dev.plyboard.engine.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * The way to write a file that a user may care about: atomically, and only once a copy of what it replaces is in the
 * data folder. If the copy cannot be made, nothing is written. Every failure is a {@link StorageException}.
 *
 * <pre>{@code
 * new OutputFiles(data, clock, console::warn).write(file, text.getBytes(UTF_8));
 * }</pre>
 */
public final class OutputFiles {
    private final Backups backups;
    private final Consumer<String> notices;

    /** The notices are told, in a line, where each copy is. */
    public OutputFiles(DataFolder data, Clock clock, Consumer<String> notices) {
        backups = new Backups(data, clock, Backups.MOST_BYTES);
        this.notices = notices;
    }

    /** A file to write in parts. */
    public AtomicFile open(Path file) {
        return new AtomicFile(
                file,
                () -> notices.accept(file + " is replaced; what it held is kept as " + backups.keep(file)),
                false);
    }

    public void write(Path file, byte[] content) {
        try (AtomicFile atomic = open(file)) {
            atomic.append(content);
            atomic.commit();
        }
    }

    /** Writes the next version of a file. If it still holds the caller's own last version, no copy is kept. */
    public void update(Path file, byte[] last, byte[] content) {
        if (holds(file, last)) {
            AtomicFile.write(file, content);
        } else {
            write(file, content);
        }
    }

    /** Whether a file is there with just these bytes. */
    public static boolean holds(Path file, byte[] content) {
        try {
            return Files.isRegularFile(file)
                    && Files.size(file) == content.length
                    && Arrays.equals(Files.readAllBytes(file), content);
        } catch (IOException e) {
            throw new StorageException(file, e);
        }
    }
}
