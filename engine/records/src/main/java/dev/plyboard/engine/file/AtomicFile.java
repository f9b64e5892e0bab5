package dev.plyboard.engine.file;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A file that is replaced whole or not at all. The bytes go to a hidden file beside it, which takes its place on
 * {@link #commit}. Every failure is a {@link StorageException}. By itself this is for the program's own
 * state, such as an autosave; all else goes through {@link OutputFiles}.
 *
 * <pre>{@code
 * AtomicFile.write(file, text.getBytes(UTF_8));
 * }</pre>
 */
public final class AtomicFile implements AutoCloseable {
    private final Path named;
    private final Path target;
    private final Path draft;
    private final FileChannel channel;
    private final Runnable beforeLoss;
    private final boolean ownerOnly;

    /**
     * Starts to write a file in a folder that exists. A link is followed, and a device or pipe is written directly.
     *
     * @param beforeLoss runs just before other content is replaced, and may throw to prevent that
     */
    AtomicFile(Path file, Runnable beforeLoss, boolean ownerOnly) {
        this.beforeLoss = beforeLoss;
        this.ownerOnly = ownerOnly;
        named = file;
        try {
            boolean regular = Files.isRegularFile(file);
            if (Files.isDirectory(file)) {
                throw new IOException("it is a folder");
            } else if (regular && !Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            }
            target = regular ? file.toRealPath() : file.toAbsolutePath();
            String hidden = ".plyboard-"
                    + Long.toUnsignedString(ThreadLocalRandom.current().nextLong(), 36) + ".tmp";
            draft = !regular && Files.exists(file) ? target : target.resolveSibling(hidden);
            channel = draft.equals(target)
                    ? FileChannel.open(draft, WRITE)
                    : FileChannel.open(draft, Set.of(WRITE, CREATE_NEW), permissions(draft, ownerOnly));
        } catch (IOException e) {
            throw new StorageException(file, e);
        }
    }

    public static void write(Path file, byte[] content) {
        write(file, content, false);
    }

    /** The same, and if asked, so that no other user can read it at any moment, where the file system has permissions. */
    public static void write(Path file, byte[] content, boolean ownerOnly) {
        try (AtomicFile atomic = new AtomicFile(file, () -> {}, ownerOnly)) {
            atomic.append(content);
            atomic.commit();
        }
    }

    public void append(byte[] content) {
        try {
            Channels.newOutputStream(channel).write(content);
        } catch (IOException e) {
            throw new StorageException(named, e);
        }
    }

    void append(Path source) throws IOException {
        Files.copy(source, Channels.newOutputStream(channel));
    }

    /** Puts all that was appended in the file's place, and on the disk. */
    public void commit() {
        try {
            if (!draft.equals(target)) {
                channel.force(true);
                channel.close();
                keepPermissions();
                if (Files.isRegularFile(target) && Files.size(target) > 0 && Files.mismatch(draft, target) >= 0) {
                    beforeLoss.run();
                }
                Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
                flushFolder();
            }
        } catch (IOException e) {
            throw new StorageException(named, e);
        }
    }

    /** Leaves the file as it was, unless it was committed. */
    @Override
    public void close() {
        try {
            channel.close();
            if (!draft.equals(target)) {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw new StorageException(named, e);
        }
    }

    /** Adds to the end of a file, on the disk. If that fails, as on a full disk, no part of it stays. */
    public static void extend(Path file, byte[] content) {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.APPEND)) {
            extend(channel, content);
        } catch (IOException e) {
            throw new StorageException(file, e);
        }
    }

    /** The same for a file that is open, at its end. */
    public static void extend(FileChannel channel, byte[] content) throws IOException {
        long size = channel.size();
        try {
            Channels.newOutputStream(channel).write(content);
            channel.force(false);
        } catch (IOException failure) {
            channel.truncate(size).force(false);
            throw failure;
        }
    }

    private static FileAttribute<?>[] permissions(Path file, boolean ownerOnly) {
        return ownerOnly && file.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))
                }
                : new FileAttribute<?>[0];
    }

    private void keepPermissions() throws IOException {
        if (!ownerOnly
                && Files.exists(target)
                && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
        }
    }

    private void flushFolder() {
        try (FileChannel folder = FileChannel.open(target.resolveSibling("."), READ)) {
            folder.force(true);
        } catch (IOException e) {
            // Windows cannot open a folder. The file is in place all the same.
        }
    }
}
