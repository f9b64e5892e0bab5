package dev.plyboard.engine.lesson;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.file.DataFolder;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.BrokenRulesException;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The files and folders that hold a teacher's own lessons.
 *
 * @param given those that somebody has named, each of which must hold a lesson
 * @param installed the folder for them in the data folder, if there is one
 */
public record LessonPaths(List<Path> given, Optional<Path> installed) {
    private static final String INSTALLED = "lessons";

    /** Deep enough for any course, and an end to links that lead in a circle. */
    private static final int DEEPEST = 6;

    /** These paths, and the data folder's own if it has one. */
    public static LessonPaths withInstalled(List<Path> given, DataFolder data) {
        return new LessonPaths(given, Optional.of(data.resolve(INSTALLED)).filter(Files::isDirectory));
    }

    public List<Path> paths() {
        return Stream.concat(given.stream(), installed.stream()).toList();
    }

    /** Reads every file. One that is at fault hides no other. */
    public OwnLessons load(Catalogue catalogue) {
        Map<Path, Lesson> lessons = new LinkedHashMap<>();
        Map<Path, BadInputException> problems = new LinkedHashMap<>();
        Map<String, Path> named = new HashMap<>();
        Set<Path> seen = new HashSet<>();
        for (Path path : paths()) {
            List<Path> files = filesAt(path);
            if (files.isEmpty() && given.contains(path)) {
                problems.put(
                        path,
                        new BadInputException(
                                PlainText.line(path.toString()) + " holds no " + Lesson.SUFFIX + " file"));
            }
            for (Path file : files.stream().filter(file -> seen.add(real(file))).toList()) {
                try {
                    Lesson lesson = Lesson.read(file, nameOf(file, path), catalogue);
                    Path earlier = named.putIfAbsent(lesson.game().id() + " " + lesson.id(), file);
                    if (earlier != null) {
                        throw new BadInputException(
                                PlainText.line(file + " has the same name and game as " + earlier + "; rename one"));
                    }
                    lessons.put(file, lesson);
                } catch (BrokenRulesException broken) {
                    problems.put(file, new BadInputException(PlainText.line(file + ": " + broken.summary()), broken));
                } catch (BadInputException broken) {
                    problems.put(file, broken);
                }
            }
        }
        return new OwnLessons(lessons, problems);
    }

    /** Something that differs once a lesson has been saved, added or taken away. */
    public List<String> stamp() {
        return paths().stream()
                .flatMap(path -> filesAt(path).stream())
                .map(Path::toFile)
                .map(file -> file + " " + file.lastModified() + " " + file.length())
                .toList();
    }

    private static List<Path> filesAt(Path path) {
        return Files.isDirectory(path) ? walk(path, DEEPEST).toList() : List.of(path);
    }

    /** Notepad adds .txt to a name, and macOS leaves hidden twins in a shared folder. */
    private static Stream<Path> walk(Path folder, int depth) {
        List<Path> entries;
        try (Stream<Path> listed = Files.list(folder)) {
            entries = listed.filter(
                            entry -> !String.valueOf(entry.getFileName()).startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException unreadable) {
            // Reading it as a lesson then names it in an error.
            return Stream.of(folder);
        }
        return entries.stream()
                .flatMap(entry -> Files.isDirectory(entry)
                        ? (depth == 0 ? Stream.empty() : walk(entry, depth - 1))
                        : Stream.of(entry).filter(file -> file.toString().matches("(?is).*\\.lesson(\\.txt)?")));
    }

    /** The name of a file, after those of any folders between it and the path that was given. */
    private static String nameOf(Path file, Path given) {
        return file.equals(given)
                ? String.valueOf(file.getFileName())
                : given.relativize(file).toString().replace(File.separatorChar, ':');
    }

    private static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException missing) {
            return file;
        }
    }
}
