package dev.plyboard.engine.handin;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.plyboard.engine.archive.FileEntry;
import dev.plyboard.engine.archive.FileEntry.Kind;
import dev.plyboard.engine.archive.ZipReader;
import dev.plyboard.engine.text.Blame;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Lists what lies at a path. It follows no link of a student's, which could lead to the model or to another's work. */
record FolderReader(ZipReader zips) {

    FileEntry read(Path path) {
        return Files.exists(path)
                ? read(path, 0, true)
                : FileEntry.faulty(Kind.BROKEN, nameOf(path), path.toString(), "no such file or folder");
    }

    /** Nothing stands beside what is alone, nor beside the folders above it, so it may be the export of a whole class. */
    private FileEntry read(Path path, int depth, boolean alone) {
        String name = nameOf(path);
        String location = path.toString();
        try {
            if (depth > FileEntry.DEEPEST) {
                return FileEntry.faulty(Kind.REFUSED, name, location, FileEntry.TOO_DEEP);
            } else if (depth > 0 && Files.isSymbolicLink(path) && !(depth == 1 && isGathered(path))) {
                return FileEntry.faulty(Kind.FILE, name, location, name + " is a link, which is not followed");
            } else if (Files.isDirectory(path)) {
                List<Path> content = contentOf(path);
                return FileEntry.holding(
                        Kind.FOLDER,
                        name,
                        location,
                        content.stream()
                                .map(child -> read(child, depth + 1, alone && content.size() == 1))
                                .toList());
            } else if (!Files.isRegularFile(path)) {
                return FileEntry.faulty(Kind.FILE, name, location, name + " is not an ordinary file");
            } else if (FileEntry.isZip(name)) {
                return zips.read(path, name, alone);
            }
            return FileEntry.file(
                    name, location, 0, Files.getLastModifiedTime(path).toMillis(), () -> Files.newInputStream(path));
        } catch (IOException | UncheckedIOException e) {
            return FileEntry.faulty(Kind.BROKEN, name, location, "cannot be read: " + Blame.describe(e));
        }
    }

    /** A teacher may gather a class as links to the students' folders. */
    private static boolean isGathered(Path link) {
        return Files.isRegularFile(link.resolve(Work.PROPERTIES))
                && !Files.exists(link.resolveSibling(Work.PROPERTIES), NOFOLLOW_LINKS);
    }

    private static List<Path> contentOf(Path folder) throws IOException {
        try (Stream<Path> content = Files.list(folder)) {
            return content.filter(child -> !FileEntry.isLitter(nameOf(child)))
                    .sorted()
                    .toList();
        }
    }

    private static String nameOf(Path path) {
        return Objects.toString(path.toAbsolutePath().normalize().getFileName(), path.toString());
    }
}
