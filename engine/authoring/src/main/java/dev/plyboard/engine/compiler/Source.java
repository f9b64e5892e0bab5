package dev.plyboard.engine.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.catalogue.PackedFiles;
import dev.plyboard.engine.record.text.TextEncoding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * The text of one Java file.
 *
 * @param name what errors call it, such as its path
 */
public record Source(String name, String text) {
    private static final int MOST_MEGABYTES = 4;

    /** A file in whichever character set an editor saved it. */
    public static Source read(Path file) throws IOException {
        if (Files.size(file) > MOST_MEGABYTES << 20) {
            throw new BadInputException(file + " is larger than the " + MOST_MEGABYTES + " MB that a source may be");
        }
        return new Source(file.toString(), TextEncoding.decode(Files.readAllBytes(file)));
    }

    /** A source that a game carries among its resources, by its path from the default package. */
    public static Optional<Source> carriedBy(ClassLoader loader, String path) {
        return PackedFiles.find(loader, SharedApi.SOURCES + path)
                .map(bytes -> new Source(path, new String(bytes, UTF_8)));
    }

    /** The name without its folders. */
    public String fileName() {
        return name.replaceAll(".*[/\\\\]", "");
    }
}
