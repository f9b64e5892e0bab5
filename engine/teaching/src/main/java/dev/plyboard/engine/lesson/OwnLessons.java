package dev.plyboard.engine.lesson;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A teacher's own lessons by their files, in order, and what is wrong with each file that gave none. */
public record OwnLessons(Map<Path, Lesson> byFile, Map<Path, BadInputException> faults) {
    public static final OwnLessons NONE = new OwnLessons(Map.of(), Map.of());

    public List<Lesson> lessons() {
        return List.copyOf(byFile.values());
    }

    public List<Lesson> of(Game<?, ?> game) {
        return byFile.values().stream()
                .filter(lesson -> lesson.game().id().equals(game.id()))
                .toList();
    }

    /** Some games, and after them any others that these lessons are about. */
    public List<Game<?, ?>> gamesBeside(List<Game<?, ?>> games) {
        Map<String, Game<?, ?>> all = new LinkedHashMap<>();
        games.forEach(game -> all.put(game.id(), game));
        byFile.values().forEach(lesson -> all.putIfAbsent(lesson.game().id(), lesson.game()));
        return List.copyOf(all.values());
    }

    /** A sentence for each fault, which names the file and, if it could be read, the line. */
    public List<String> problems() {
        return faults.values().stream()
                .map(fault -> String.valueOf(fault.getMessage()))
                .toList();
    }

    /** These lessons, and as it was in an earlier loading each one whose file has been broken since. */
    public OwnLessons keeping(OwnLessons earlier) {
        Map<Path, Lesson> all = new LinkedHashMap<>();
        // The earlier order stands while a file is broken, so that its lesson does not move.
        if (earlier.byFile.keySet().stream().anyMatch(faults::containsKey)) {
            all.putAll(earlier.byFile);
            all.keySet()
                    .removeIf(file -> !byFile.containsKey(file) && !(faults.containsKey(file) && Files.exists(file)));
        }
        all.putAll(byFile);
        return new OwnLessons(all, faults);
    }
}
