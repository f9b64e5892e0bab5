package dev.plyboard.cli.play;

import dev.plyboard.cli.console.Console;
import dev.plyboard.engine.file.DataFolder;
import dev.plyboard.engine.file.StorageException;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Keeps a copy of what a save replaces, since that may be another game or no game at all. */
final class Attic {
    private final Path folder;
    private final Console console;

    @Inject
    Attic(DataFolder data, Console console) {
        folder = data.resolve("replaced");
        this.console = console;
    }

    /** Runs what writes a file. If the old content cannot be kept, nothing is written. */
    void replace(Path file, Runnable writing) {
        try {
            if (!Files.isRegularFile(file) || Files.size(file) == 0) {
                writing.run();
                return;
            }
            Path copy = Files.createTempFile(Files.createDirectories(folder), "", "-" + file.getFileName());
            Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
            try {
                writing.run();
            } finally {
                if (Files.mismatch(file, copy) < 0) {
                    Files.delete(copy);
                } else {
                    console.warn(file + " is replaced; what it held is kept as " + copy);
                }
            }
        } catch (IOException e) {
            throw new StorageException(folder, e);
        }
    }
}
