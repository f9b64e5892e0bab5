package dev.plyboard.cli.promise;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.cli.Cli;
import dev.plyboard.cli.Folders;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files as version 1 stored them, which are never to be edited. docs/formats.md lists the other fixtures. */
class StoredFilesTest {
    @TempDir
    Path folder;

    private Cli cli;

    @BeforeEach
    void copy() throws IOException {
        Folders.copy(Needs.checkout().resolve("cli/src/test/resources/stored/1"), folder);
        cli = Cli.in(folder.resolve("data"));
    }

    @Test
    void aSavedGameResumesWithItsNamesClocksAndUndoneMove() {
        Cli.Result resumed = cli.typing("redo", "history", "quit").run("play", "--resume");
        assertThat(resumed.out()).contains("Ann", "Bob", "600:03").containsSubsequence("E5", "C3", "G7");
        assertThat(resumed.err()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "counted.sgf, count A1",
        "swap2.sgf, option opening swap2",
        "swap2.sgf, resign white",
        "resigned.pdn, resign white"
    })
    void ourStatementsWithinOtherFormatsAreRead(String file, String statement) {
        Cli.Result converted = cli.run("convert", file(file), "--to", "plyboard");
        assertThat(converted.out().lines()).contains(statement);
        assertThat(converted.err()).isEmpty();
    }

    @Test
    void lessonsStayDone() {
        assertThat(Stream.of("go", "checkers")
                        .flatMap(game -> cli.run("learn", game, "--list", "--json").jsonLines().stream())
                        .filter(lesson -> lesson.path("done").asBoolean()))
                .map(lesson -> lesson.path("id").asText())
                .containsExactly("first-move", "forced-capture");
    }

    @Test
    void aTeachersLessonPassesItsCheck() {
        JsonNode lesson = cli.run("learn", "--file", file("snapback.lesson"), "--check", "--json")
                .jsonLines()
                .get(0);
        assertThat(lesson.path("status").asText()).isEqualTo("ok");
        assertThat(lesson.path("tasks").asInt()).isEqualTo(3);
    }

    @Test
    void aPluginAndItsRuleBookLoad() {
        Cli.Result book = cli.run("rules", "booked", "--plugin", file("Booked.java"));
        assertThat(book.out())
                .containsSubsequence(
                        "Mark an empty square.", "Two are taken.", "A free one.", "A taken one.", "legalMoves")
                .doesNotContain("never shown");
        assertThat(book.err()).isEmpty();
    }

    private String file(String name) {
        return folder.resolve(name).toString();
    }
}
