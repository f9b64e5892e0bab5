package dev.plyboard.engine.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.exercise.Mistake;
import dev.plyboard.engine.plugin.Plugins;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Grades the exercise that the manual's plugin adds. */
class GraderTest {
    @TempDir
    static Path home;

    private static Grader grader;
    private static String model;

    @TempDir
    Path dir;

    @BeforeAll
    static void loadTheManualsPlugin() throws IOException {
        String manual = Files.readString(Needs.checkout().resolve("docs/workshop.md"));
        Path plugin = Files.writeString(
                home.resolve("Crowd.java"), manual.split("```java\n")[1].split("```")[0]);
        Catalogue catalogue =
                new Plugins(Catalogue.of(), home.resolve("cache")).add(plugin).catalogue();
        grader = new Grader(catalogue, 1, OptionalInt.of(4), 256);
        model = new Workshop(catalogue).get("crowd-room").exercise().handout().solution();
    }

    @Test
    void aMistakeIsNamedAndShrunk() throws IOException {
        Grade grade = grade(model.replace("board.isEmpty(point) && ", ""));
        assertThat(grade.mistakes()).map(Mistake::id).containsExactly("occupied");
        assertThat(grade.counterexample().orElseThrow().pieces()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int;                                                       | not-compiled | ^
            System.exit(0);                                            | refused      | may not use java.lang.System.exit (Work.java:8)
            while (point != null) System.out.print("x".repeat(99999)); | output-limit | 16 MB
            long[] all = new long[99_000_000];                         | memory-limit | 256 MB
            while (point != null) {}                                   | time-limit   | in isFree (Work.java:8)
            """)
    void aBrokenSubmissionIsStoppedAndToldWhy(String statements, String status, String message) throws IOException {
        Grade grade = grade(model.replace("return ", statements + " return "));
        assertThat(grade.status().id()).isEqualTo(status);
        assertThat(grade.message()).contains(message);
    }

    @Test
    void theMethodMustKeepItsNameAndTypes() throws IOException {
        for (String changed : List.of(model.replace("isFree", "free"), model.replace("Grid<Side>", "Grid<Object>"))) {
            Grade grade = grade(changed);
            assertThat(grade.status()).isEqualTo(Status.NOT_COMPILED);
            assertThat(grade.message()).endsWith("public static boolean isFree(Grid<Side> board, Point point)");
        }
    }

    @Test
    void aNewerOrDamagedFolderIsExplained() throws IOException {
        Path properties = dir.resolve("workshop.properties");
        Files.writeString(properties, "\uFEFFformat=3\r\nexercise=go-ko\r\n");
        assertThatThrownBy(() -> grader.marking(Submissions.at(dir)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("has format 3, but this Plyboard reads 1 and 2");
        Files.writeString(properties, "exercise=\\u12");
        assertThatThrownBy(() -> grader.marking(Submissions.at(dir)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("workshop.properties is damaged");
    }

    private Grade grade(String source) throws IOException {
        return grader.grade(
                Submissions.at(Files.writeString(dir.resolve("Work.java"), source)), grader.marking("crowd-room"));
    }
}
