package dev.plyboard.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Copies of committed files, for tests that would change them. */
public final class Folders {
    private Folders() {}

    public static void copy(Path from, Path to) throws IOException {
        copy(from, Integer.MAX_VALUE, to);
    }

    public static void copy(Path from, int depth, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from, depth)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = to.resolve(from.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }
}
