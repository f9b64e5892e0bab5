package dev.plyboard.engine.workshop;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.compiler.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A student's work: a folder that was started, or else loose Java files. */
public record Submission(Path path) {
    static final String SOURCES = "src/main/java";

    private static final int MOST_FILES = 100;
    private static final int DEEPEST = 12;

    /** The submission at a path. A folder that only holds started folders stands for every folder in it. */
    public static List<Submission> at(Path path) {
        if (Files.isDirectory(path) && !WorkshopProperties.isIn(path)) {
            try (Stream<Path> content = Files.list(path)) {
                List<Path> folders = content.filter(folder -> Files.isDirectory(folder) && !isHidden(folder))
                        .sorted()
                        .toList();
                if (folders.stream().anyMatch(WorkshopProperties::isIn)) {
                    return folders.stream().map(Submission::new).toList();
                }
            } catch (IOException unreadable) {
                // Grading it as one submission reports the same trouble, and lets the others go on.
                return List.of(new Submission(path));
            }
        }
        return List.of(new Submission(path));
    }

    WorkshopProperties properties() throws IOException {
        requireExistence();
        return WorkshopProperties.in(path);
    }

    /** The Java files but the tests, each named from the folder. */
    List<Source> sources() throws IOException {
        requireExistence();
        boolean project = Files.isDirectory(path.resolve(SOURCES));
        Path root = (project ? path.resolve(SOURCES) : path).toRealPath();
        List<Path> files;
        try (Stream<Path> content = Files.walk(root, project ? DEEPEST : 1)) {
            files = content.filter(file ->
                            isSource(file) && (project || !file.toString().endsWith("Test.java")))
                    .limit(MOST_FILES + 1)
                    .sorted()
                    .toList();
        }
        if (files.isEmpty()) {
            throw new BadInputException("there is no Java file " + (project ? "under " + SOURCES : "here"));
        } else if (files.size() > MOST_FILES) {
            throw new BadInputException("a submission may have at most " + MOST_FILES + " Java files");
        }
        List<Source> sources = new ArrayList<>();
        for (Path file : files) {
            sources.add(new Source(
                    String.valueOf(file.getFileName()), Source.read(file).text()));
        }
        return sources;
    }

    private void requireExistence() {
        if (!Files.exists(path)) {
            throw new BadInputException("no such file or folder");
        }
    }

    private static boolean isSource(Path file) {
        return Files.isRegularFile(file) && !isHidden(file) && file.toString().endsWith(".java");
    }

    /** What editors and archivers leave behind, such as {@code ._Name.java} and {@code __MACOSX}. */
    private static boolean isHidden(Path file) {
        String name = String.valueOf(file.getFileName());
        return name.startsWith(".") || name.equals("__MACOSX");
    }
}
