package dev.plyboard.cli.learn;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.Cli;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.lesson.Lesson;
import dev.plyboard.engine.lesson.LessonRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LearnTest {
    /** Version 1 of the format. This text must stay readable. */
    private static final String LESSON = """
            plyboard lesson 1
            game: go
            title: Café snapback
            # A comment.
            position:
              X X X . .
              O O X . .
              . . O O .
              b
            text: A sacrifice
              in two lines.
            task: Give up a stone.
            hint: Where White would connect.
            right B1: Good.
            wrong A1 then B1: White connects.
            wrong: Too slow.
            reply A1: White takes.
            task: Take back.
            right B1: Three for one.
            captures: 3
            winner: none
            """;

    @TempDir
    Path home;

    @ParameterizedTest
    @ValueSource(strings = {"go", "gomoku", "checkers"})
    void aWholeCourseCanBeTyped(String game) {
        List<String> typed = new ArrayList<>();
        for (Lesson lesson :
                Lesson.courseOf(Catalogue.discover(getClass().getClassLoader()).get(game))) {
            for (LessonRun run = new LessonRun(lesson); !run.isDone(); run.answer(typed.get(typed.size() - 1))) {
                typed.add(run.solutions().get(0));
            }
        }
        Cli.Result result = Cli.in(home).typing(typed.toArray(String[]::new)).run("learn", game);
        assertThat(result.out()).doesNotContain("> No.").endsWith("That was the last lesson.\n");
        assertThat(Cli.in(home).run("learn", game, "--json").jsonLines())
                .allMatch(lesson -> lesson.get("done").asBoolean());
    }

    @Test
    void aWrongTryIsAnsweredAndTakenBack() throws IOException {
        String out = Cli.in(home)
                .typing("A1", "E3", "A2", "hint", "why B1", "answer", "b1", "B1")
                .run("learn", "--file", write(LESSON).toString())
                .out();
        assertThat(out)
                .containsSubsequence(
                        "A sacrifice in two lines.",
                        "White connects.",
                        "White plays B1.",
                        "Too slow.",
                        "[occupied]",
                        "Read the rule: plyboard rules go occupied",
                        "Hint: Where White",
                        "B1 is legal",
                        "Play B1.",
                        "White plays A1. White takes.",
                        "Lesson done: Café snapback");
    }

    @Test
    void progressIsRememberedAndCanBeForgotten() throws IOException {
        Files.writeString(home.resolve("progress.txt"), "plyboard progress 1\r\ngo first-move\r\nhex bridge\r\n");
        assertThat(Cli.in(home).run("learn", "go").out()).contains("[x]  first-move", "== Liberties and capture ==");
        Cli.in(home).typing("B1", "B1").run("learn", "go", "snapback");
        Cli.in(home).run("learn", "go", "1", "--reset");
        assertThat(home.resolve("progress.txt")).hasContent("plyboard progress 1\nhex bridge\ngo snapback");
    }

    @Test
    void progressInANewerFormatIsLeftAlone() throws IOException {
        Files.writeString(home.resolve("progress.txt"), "plyboard progress 2\n");
        Cli.Result result = Cli.in(home).typing("B1", "B1").run("learn", "go", "snapback");
        assertThat(result.out()).contains("Lesson done");
        assertThat(result.err()).contains("warning: cannot write");
        assertThat(home.resolve("progress.txt")).hasContent("plyboard progress 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            hint:          | hnit:                 | 13 | 2 | did you mean 'hint'
            captures: 3    | captures: 2           | 20 | 1 | captures 3, not 2
            """)
    void aBrokenLessonNamesItsLine(String good, String bad, int line, int exit, String why) throws IOException {
        Cli.Result result = Cli.in(home)
                .run(
                        "learn",
                        "--json",
                        "--file",
                        write(LESSON.replace(good, bad)).toString());
        assertThat(result.err()).contains("my.lesson, line " + line + ": ", why);
        assertThat(result.exit()).isEqualTo(exit);
        assertThat(result.json().at("/error/line").asInt()).isEqualTo(line);
    }

    @Test
    void filesThatAreNoLessonsAreRefused() throws IOException {
        assertThat(check(home.resolve("missing"))).contains("no such file");
        assertThat(check(Files.createDirectory(home.resolve("empty")))).contains("holds no .lesson file");
    }

    @Test
    void ownLessonsStandBesideTheGamesOwnWithProgressOfTheirOwn() throws IOException {
        Path folder = Files.createDirectory(home.resolve("lessons"));
        Files.writeString(folder.resolve("Snapback.lesson"), LESSON);
        Files.writeString(folder.resolve("bad.lesson"), LESSON.replace("hint:", "hnit:"));
        Cli.Result taken = Cli.in(home).typing("B1", "B1").run("learn", "go", "file:Snapback.lesson");
        assertThat(taken.err()).contains("warning: ", "bad.lesson, line 13: ");
        assertThat(taken.exit()).isZero();
        Cli.Result listed = Cli.in(home).run("learn", "go", "--check");
        assertThat(listed.out()).contains("[ ]  snapback", "[x]  file:Snapback.lesson");
        assertThat(listed.exit()).isEqualTo(2);
        assertThat(Cli.in(home)
                        .run("learn", "--file", folder.toString(), "--json")
                        .jsonLines())
                .map(line -> line.get("status").asText())
                .containsExactly("unreadable", "ok");
    }

    @Test
    void aLessonCannotSteerTheTerminal() throws IOException {
        Path file = write(LESSON.replace("Café", "\033[2J").replace("Good.", "\033[2J"));
        assertThat(Cli.in(home)
                        .typing("B1")
                        .run("learn", "--file", file.toString())
                        .out())
                .contains("\\u001b[2J")
                .doesNotContain("\033");
    }

    private String check(Path file) {
        return Cli.in(home).run("learn", "--check", "--file", file.toString()).err();
    }

    private Path write(String text) throws IOException {
        return Files.writeString(home.resolve("my.lesson"), text);
    }
}
