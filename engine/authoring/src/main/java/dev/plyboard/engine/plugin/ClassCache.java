package dev.plyboard.engine.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.engine.compiler.Classes;
import dev.plyboard.engine.compiler.SharedApi;
import dev.plyboard.engine.compiler.Source;
import dev.plyboard.engine.file.AtomicFile;
import dev.plyboard.engine.file.StorageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * The classes last compiled from each source file, in a jar named {@code <file>_<content>.jar} by two digests. The
 * cache only saves time, so whatever goes wrong with it is passed over.
 */
record ClassCache(Path folder) {
    /** The classes kept for a file with this text. The files beside it may have changed since. */
    Optional<Classes> read(Path file, Source source) {
        try {
            return Optional.of(Classes.fromJar(Files.readAllBytes(entryFor(file, source))))
                    .filter(classes -> !classes.names().isEmpty());
        } catch (IOException | UncheckedIOException | IllegalArgumentException missingOrDamaged) {
            return Optional.empty();
        }
    }

    void write(Path file, Source source, Classes classes) {
        try {
            Files.createDirectories(folder);
            try (DirectoryStream<Path> outdated = Files.newDirectoryStream(folder, prefixFor(file) + "*")) {
                for (Path entry : outdated) {
                    Files.deleteIfExists(entry);
                }
            }
            AtomicFile.write(entryFor(file, source), classes.toJar());
        } catch (IOException | UncheckedIOException | DirectoryIteratorException | StorageException unwritable) {
            // The next run compiles again.
        }
    }

    /** Where the classes belong that this Java makes of this source, against this build of the API. */
    private Path entryFor(Path file, Source source) throws IOException {
        StringBuilder content = new StringBuilder(Runtime.version() + "\0" + source.text());
        for (Path library : SharedApi.WITH_GAMES.classPath()) {
            try (Stream<Path> files = Files.walk(library)) {
                content.append('\0')
                        .append(files.mapToLong(one -> one.toFile().lastModified()
                                        + one.toFile().length())
                                .sum());
            }
        }
        return folder.resolve(prefixFor(file) + digest(content.toString()) + ".jar");
    }

    private static String prefixFor(Path file) throws IOException {
        return digest(file.toRealPath().toString()) + "_";
    }

    private static String digest(String text) {
        return UUID.nameUUIDFromBytes(text.getBytes(UTF_8)).toString();
    }
}
