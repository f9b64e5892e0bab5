package dev.plyboard.engine.handin;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.plyboard.engine.handin.ExportEntry.Kind;
import dev.plyboard.engine.text.Blame;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Lists what lies at a path. It follows no link of a student's, which could lead to the model or to another's work. */
final class FolderReader {

    static final int DEEPEST = 64;
    static final String TOO_DEEP = "its folders are more than " + DEEPEST + " deep";

    private final Optional<ZipReader> zips;

    /** With no reader for them, zips are files like any other. */
    FolderReader(Optional<ZipReader> zips) {
        this.zips = zips;
    }

    ExportEntry read(Path path) {
        return Files.exists(path)
                ? read(path, 0, true)
                : ExportEntry.faulty(Kind.BROKEN, nameOf(path), path.toString(), "no such file or folder");
    }

    /** Nothing stands beside what is alone, nor beside the folders above it, so it may be the export of a whole class. */
    private ExportEntry read(Path path, int depth, boolean alone) {
        String name = nameOf(path);
        String location = path.toString();
        try {
            if (depth > DEEPEST) {
                return ExportEntry.faulty(Kind.REFUSED, name, location, TOO_DEEP);
            } else if (depth > 0 && Files.isSymbolicLink(path) && !(depth == 1 && isGathered(path))) {
                return ExportEntry.faulty(Kind.FILE, name, location, name + " is a link, which is not followed");
            } else if (Files.isDirectory(path)) {
                List<Path> content = contentOf(path);
                return ExportEntry.holding(
                        Kind.FOLDER,
                        name,
                        location,
                        content.stream()
                                .map(child -> read(child, depth + 1, alone && content.size() == 1))
                                .toList());
            } else if (!Files.isRegularFile(path)) {
                return ExportEntry.faulty(Kind.FILE, name, location, name + " is not an ordinary file");
            } else if (ExportEntry.isZip(name) && zips.isPresent()) {
                return zips.get().read(path, name, alone);
            }
            return ExportEntry.file(
                    name, location, 0, Files.getLastModifiedTime(path).toMillis(), () -> Files.newInputStream(path));
        } catch (IOException | UncheckedIOException e) {
            return ExportEntry.faulty(Kind.BROKEN, name, location, "cannot be read: " + Blame.describe(e));
        }
    }

    /** A teacher may gather a class as links to the students' folders. */
    private static boolean isGathered(Path link) {
        return Files.isRegularFile(link.resolve(Work.PROPERTIES))
                && !Files.exists(link.resolveSibling(Work.PROPERTIES), NOFOLLOW_LINKS);
    }

    private static List<Path> contentOf(Path folder) throws IOException {
        try (Stream<Path> content = Files.list(folder)) {
            return content.filter(child -> !ExportEntry.isLitter(nameOf(child)))
                    .sorted()
                    .toList();
        }
    }

    private static String nameOf(Path path) {
        return Objects.toString(path.toAbsolutePath().normalize().getFileName(), path.toString());
    }
}
