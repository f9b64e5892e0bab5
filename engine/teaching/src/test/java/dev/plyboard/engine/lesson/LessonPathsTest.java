package dev.plyboard.engine.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.testing.Noughts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LessonPathsTest {
    private static final String LESSON = """
            plyboard lesson 1
            game: noughts
            title: Centre
            task: Take the centre.
            right b2: Good.
            """;

    private final Catalogue catalogue = Catalogue.of(new Noughts());

    @TempDir
    Path dir;

    @Test
    void aBadFileIsNamedWithItsLineAndHidesNoOther() throws IOException {
        write("a.lesson", LESSON.replace("right", "rihgt"));
        write("b.lesson", LESSON.replace("b2", "z9"));
        write("c e.LESSON.txt", LESSON);
        write("week 2/c e.LESSON.txt", LESSON);
        write("__MACOSX/._c.lesson", "\0");
        write("notes.txt", "No lesson.");
        OwnLessons own = load(dir, dir.resolve("missing"), dir.resolve("week 2"));
        assertThat(own.lessons()).map(Lesson::id).containsExactly("file:c e.LESSON.txt", "file:week 2:c e.LESSON.txt");
        assertThat(own.problems()).hasSize(3);
        assertThat(String.join("\n", own.problems()))
                .containsSubsequence("a.lesson, line 5: ", "b.lesson, line 5: ", "missing: no such file");
    }

    @Test
    void twoFilesCannotShareTheirProgress() throws IOException {
        OwnLessons own = load(write("one/a.lesson", LESSON), write("two/a.lesson", LESSON));
        assertThat(own.lessons()).hasSize(1);
        assertThat(own.problems()).singleElement().asString().contains("same name and game");
    }

    @Test
    void aLessonThatIsBrokenStaysAsItWasAndOneThatIsDeletedGoes() throws IOException {
        write("a.lesson", LESSON);
        Path deleted = write("b.lesson", LESSON);
        OwnLessons first = load(dir);
        write("a.lesson", "half saved");
        Files.delete(deleted);
        write("c.lesson", LESSON);
        OwnLessons later = load(dir).keeping(first);
        assertThat(later.lessons()).map(Lesson::id).containsExactly("file:a.lesson", "file:c.lesson");
        assertThat(later.problems()).singleElement().asString().contains("a.lesson, line 1");
    }

    private OwnLessons load(Path... paths) {
        return new LessonPaths(List.of(paths), Optional.empty()).load(catalogue);
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(dir.resolve(name).getParent());
        return Files.writeString(dir.resolve(name), text);
    }
}
