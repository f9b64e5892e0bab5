package dev.plyboard.engine.lesson;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.api.capability.Textbook;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.compiler.Source;
import dev.plyboard.engine.file.StorageException;
import dev.plyboard.engine.text.PlainText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A lesson whose every line has been played through the rules.
 *
 * @param id its name within the game's course, or {@code file:NAME} for a teacher's own
 * @param revision differs once its text has changed
 */
public record Lesson(Game<?, ?> game, String id, String title, List<Task> tasks, int revision) {
    public static final String SUFFIX = ".lesson";
    private static final String FROM_FILE = "file:";
    private static final int MOST_KILOBYTES = 256;

    /** A game's own lessons, in order. */
    public static List<Lesson> courseOf(Game<?, ?> game) {
        Optional<Textbook> textbook = game.capability(Textbook.class);
        return textbook.map(Textbook::lessons).orElse(Map.of()).entrySet().stream()
                .map(text -> new LessonReader(Catalogue.of(game), text.getKey() + SUFFIX)
                        .read(text.getKey(), text.getValue()))
                .toList();
    }

    /** The lesson in a file, or a {@link BadInputException} that names the line at fault. */
    public static Lesson read(Path file, Catalogue catalogue) {
        return read(file, String.valueOf(file.getFileName()), catalogue);
    }

    /** The same under a name that tells it from the other lessons of its folder. */
    static Lesson read(Path file, String nameInFolder, Catalogue catalogue) {
        String name = PlainText.line(file.toString());
        try {
            if (Files.size(file) > MOST_KILOBYTES << 10) {
                throw new BadInputException(
                        name + " is larger than the " + MOST_KILOBYTES + " KB that a lesson may be");
            } else if (!Files.isRegularFile(file)) {
                throw new BadInputException(name + " is not a regular file");
            }
            String id = FROM_FILE + PlainText.line(nameInFolder);
            return new LessonReader(catalogue, name).read(id, Source.read(file).text());
        } catch (IOException e) {
            throw new BadInputException("cannot read " + name + ": " + StorageException.reason(e), e);
        }
    }

    public boolean isFromFile() {
        return id.startsWith(FROM_FILE);
    }
}
