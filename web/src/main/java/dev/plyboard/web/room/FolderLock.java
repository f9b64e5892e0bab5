package dev.plyboard.web.room;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.file.DataFolder;
import dev.plyboard.engine.file.StorageException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.apache.commons.io.function.Uncheck;

/** A server's sole right to the games of a data folder. The system takes it back when the process ends in any way. */
public final class FolderLock implements AutoCloseable {
    private final FileChannel channel;

    private FolderLock(FileChannel channel) {
        this.channel = channel;
    }

    /** Takes the lock, or throws a {@link BadInputException} if another server has it. */
    public static FolderLock on(DataFolder data) {
        Path file = data.resolve(Rooms.FOLDER).resolve("server.lock");
        try {
            Files.createDirectories(data.resolve(Rooms.FOLDER));
            FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (!locks(channel)) {
                channel.close();
                throw new BadInputException(
                        "the data folder " + data.path()
                                + " is in use by another server; stop it, or give this one a folder of its own with PLYBOARD_HOME");
            }
            return new FolderLock(channel);
        } catch (IOException e) {
            throw new StorageException(file, e);
        }
    }

    @Override
    public void close() {
        Uncheck.run(channel::close);
    }

    private static boolean locks(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }
}
