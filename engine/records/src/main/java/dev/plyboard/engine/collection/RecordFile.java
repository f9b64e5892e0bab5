package dev.plyboard.engine.collection;

import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/**
 * A file to read.
 *
 * @param name as the user gave it
 * @param modified in microseconds
 * @param found whether it merely lay in a folder, and so need not be a record
 */
public record RecordFile(String name, Path path, long size, long modified, boolean found) {
    /** The file of that name, or the files under that folder in the order of their names, hidden ones aside. */
    public static List<RecordFile> under(String name) throws IOException {
        Path start = Path.of(name);
        if (!Files.isDirectory(start)) {
            return List.of(
                    Files.exists(start)
                            ? of(name, start, Files.readAttributes(start, BasicFileAttributes.class), false)
                            : new RecordFile(name, start, 0, 0, false));
        }
        List<RecordFile> files = new ArrayList<>();
        Files.walkFileTree(start, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return isHidden(folder) && !folder.equals(start)
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (!attributes.isOther() && !isHidden(file)) {
                    files.add(of(file.toString(), file, attributes, true));
                }
                return FileVisitResult.CONTINUE;
            }

            /** Reading it will fail too, and be reported in its turn. */
            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                if (!(failure instanceof FileSystemLoopException) && !isHidden(file)) {
                    files.add(new RecordFile(file.toString(), file, 0, 0, false));
                }
                return FileVisitResult.CONTINUE;
            }
        });
        files.sort(Comparator.comparing(RecordFile::path));
        return files;
    }

    private static RecordFile of(String name, Path path, BasicFileAttributes attributes, boolean found) {
        return new RecordFile(
                name, path, attributes.size(), attributes.lastModifiedTime().to(TimeUnit.MICROSECONDS), found);
    }

    private static boolean isHidden(Path file) {
        return String.valueOf(file.getFileName()).startsWith(".");
    }
}
