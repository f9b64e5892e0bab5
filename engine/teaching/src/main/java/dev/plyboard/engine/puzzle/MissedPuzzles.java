package dev.plyboard.engine.puzzle;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.file.AtomicFile;
import dev.plyboard.engine.file.DataFolder;
import dev.plyboard.engine.file.StorageException;
import dev.plyboard.engine.record.Readings;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.format.Request;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The puzzles that were missed, until they are solved at the first try. Each is a file of its own, so it outlives the
 * file that it came from, and the terminal and the browser never overwrite each other's.
 */
public record MissedPuzzles(DataFolder data, Records records) {
    private static final String SUFFIX = "." + Records.OWN_FORMAT;

    /** The one that was missed longest ago comes first. A file that cannot be read is named among the faults, and kept. */
    public ProblemFile list() {
        List<Puzzle<?, ?>> puzzles = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        File[] files = folder().toFile().listFiles((folder, name) -> name.endsWith(SUFFIX));
        Stream.ofNullable(files)
                .flatMap(Stream::of)
                .sorted(Comparator.comparingLong(File::lastModified).thenComparing(File::getName))
                .forEach(file -> {
                    try (Readings readings = records.read(file.toPath(), Request.ANY)) {
                        puzzles.addAll(ProblemFile.read(readings).puzzles());
                    } catch (BadInputException unusable) {
                        faults.add(String.valueOf(unusable.getMessage()));
                    }
                });
        return new ProblemFile(puzzles, faults, 0);
    }

    public boolean holds(Puzzle<?, ?> puzzle) {
        return Files.exists(fileOf(puzzle));
    }

    /** Throws a {@link StorageException} if the disk refuses. */
    public void add(Puzzle<?, ?> puzzle) {
        try {
            Files.createDirectories(folder());
        } catch (IOException e) {
            throw new StorageException(folder(), e);
        }
        AtomicFile.write(fileOf(puzzle), puzzle.text().getBytes(UTF_8));
    }

    public void remove(Puzzle<?, ?> puzzle) {
        try {
            Files.deleteIfExists(fileOf(puzzle));
        } catch (IOException e) {
            throw new StorageException(fileOf(puzzle), e);
        }
    }

    private Path folder() {
        return data.resolve("missed");
    }

    private Path fileOf(Puzzle<?, ?> puzzle) {
        return folder().resolve(puzzle.key() + SUFFIX);
    }
}
