package dev.plyboard.engine.collection;

import dev.plyboard.engine.file.AtomicFile;
import dev.plyboard.engine.file.StorageException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Copies of people's files, each in a folder with a description and its index. Those longest unused make room. */
public record KeptUploads(Path root) {
    private static final int MOST = 100;
    private static final String ABOUT = "about.json";

    public Path folderOf(String id) {
        return root.resolve(id);
    }

    /** Keeps a file, unless one has that id already. The description is written last, and so marks it as whole. */
    public void keep(String id, String name, byte[] content, byte[] about) {
        if (about(id).isEmpty()) {
            Stream.of(Objects.requireNonNullElse(root.toFile().listFiles(), new File[0]))
                    .sorted(Comparator.comparingLong(folder -> -new File(folder, ABOUT).lastModified()))
                    .skip(MOST - 1)
                    .forEach(FileUtils::deleteQuietly);
            try {
                Files.createDirectories(folderOf(id));
            } catch (IOException e) {
                throw new StorageException(folderOf(id), e);
            }
            AtomicFile.write(folderOf(id).resolve(name), content);
            AtomicFile.write(folderOf(id).resolve(ABOUT), about);
        }
    }

    /** The file that describes an upload, if it is still kept. This counts as a use. */
    public Optional<File> about(String id) {
        File about = folderOf(id).resolve(ABOUT).toFile();
        return about.setLastModified(System.currentTimeMillis()) ? Optional.of(about) : Optional.empty();
    }
}
