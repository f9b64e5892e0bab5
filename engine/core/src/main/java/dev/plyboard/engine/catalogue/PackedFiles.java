package dev.plyboard.engine.catalogue;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Files that are packed with the classes. */
public final class PackedFiles {
    private PackedFiles() {}

    /** The file beside a class, or from the top of its jar if the name begins with a slash. */
    public static Optional<byte[]> find(Class<?> neighbour, String name) {
        return bytesOf(neighbour.getResourceAsStream(name));
    }

    public static Optional<byte[]> find(ClassLoader loader, String name) {
        return bytesOf(loader.getResourceAsStream(name));
    }

    /** A file that the build always packs. */
    public static byte[] bytes(Class<?> neighbour, String name) {
        return find(neighbour, name).orElseThrow(() -> new IllegalStateException(name + " is missing from the build"));
    }

    public static String text(Class<?> neighbour, String name) {
        return new String(bytes(neighbour, name), UTF_8);
    }

    private static Optional<byte[]> bytesOf(@Nullable InputStream file) {
        try (file) {
            return file == null ? Optional.empty() : Optional.of(file.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
