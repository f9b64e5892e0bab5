import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.view.Place;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.lesson.Lesson;
import dev.plyboard.engine.lesson.LessonRun;
import dev.plyboard.engine.picture.Slide;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.testing.CoinBoxes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiceAndSecretsLessonTest {
    private static final String PIG = """
            game: pig
            task: Throw the die.
            right roll: Good.
            reply 5: A five.
            task: Keep it.
            right hold: Safe.
            """;

    @TempDir
    Path dir;

    @Test
    void theLessonNamesEachRoll() throws IOException {
        LessonRun run = start(PIG);
        assertThat(run.answer("roll").slides())
                .last()
                .extracting(Slide::caption)
                .isEqualTo("Black rolls 5. A five.");
        assertThat(run.answer("hold").right()).isTrue();
    }

    @Test
    void aTaskCannotAskForARoll() {
        assertThatThrownBy(() -> start(PIG.replace("reply 5: A five.\n", "")))
                .hasMessageContaining("line 6: a roll is due here");
    }

    @Test
    void theStudentSeesOnlyWhatTheSeatToMoveKnows() throws IOException {
        LessonRun run = start("""
                game: coin-boxes
                moves: box4 lock
                task: Open the first box.
                right box1: Empty.
                task: Guess again.
                right box4: Found.
                """);
        assertThat(texts(Scene.of(run.position()))).doesNotContain("$");
        for (String move : List.of("box2", "lock", "box1")) {
            assertThat(run.answer(move).slides())
                    .flatMap(slide -> texts(slide.scene()))
                    .isNotEmpty()
                    .doesNotContain("$");
        }
        assertThat(texts(run.answer("box4").slides().get(0).scene())).contains("$");
    }

    @Test
    void aSecretReplyIsNotTold() throws IOException {
        LessonRun run = start("""
                game: battleship
                moves: a1-a5 b1-b4 c1-c3 d1-d3
                task: Place the last ship.
                right e1-e2: Ready.
                reply f3-j3: So it begins.
                """);
        assertThat(run.answer("e1-e2").slides())
                .last()
                .extracting(Slide::caption)
                .isEqualTo("Blue moves in secret. So it begins.");
    }

    private static List<String> texts(Scene scene) {
        return scene.view().places().stream().map(Place::text).toList();
    }

    private LessonRun start(String body) throws IOException {
        Path file = Files.writeString(dir.resolve("my.lesson"), "plyboard lesson 1\ntitle: Luck\n" + body);
        return new LessonRun(Lesson.read(file, Catalogue.of(new Pig(), new CoinBoxes(), new Battleship())));
    }
}
