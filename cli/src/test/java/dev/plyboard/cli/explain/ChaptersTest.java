package dev.plyboard.cli.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.Cli;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps the chapters and the manual of lessons true. */
class ChaptersTest {
    private static final Pattern EXCERPT = Pattern.compile("(?s)\\]\\(([^)]+\\.java)\\):\n\n```java\n(.*?)\n```");
    private static final Pattern TRANSCRIPT = Pattern.compile("(?s)```console\n\\$ \\./plyboard ([^\n]*)\n(.*?)\n```");
    private static final Pattern ARGUMENT = Pattern.compile("\"([^\"]*)\"|\\S+");

    @TempDir
    Path home;

    /** An excerpt follows a link to its file. */
    @ParameterizedTest
    @ValueSource(strings = {"go", "gomoku", "checkers"})
    void everyExcerptStandsInItsFile(String game) throws IOException {
        Path chapter = Needs.checkout().resolve("docs/chapters/" + game + ".md");
        String text = Files.readString(chapter);
        List<MatchResult> excerpts = EXCERPT.matcher(text).results().toList();
        assertThat(excerpts).isNotEmpty().hasSize(text.split("```java", -1).length - 1);
        for (MatchResult excerpt : excerpts) {
            assertThat(stripped(Files.readString(chapter.resolveSibling(excerpt.group(1)))))
                    .as(excerpt.group(1))
                    .containsSequence(stripped(excerpt.group(2)));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"chapters/go", "chapters/gomoku", "chapters/checkers"})
    void everyCommandPrintsWhatIsShown(String page) throws IOException {
        List<MatchResult> transcripts = TRANSCRIPT.matcher(read(page)).results().toList();
        assertThat(transcripts).isNotEmpty();
        for (MatchResult transcript : transcripts) {
            String[] arguments = ARGUMENT.matcher(transcript.group(1))
                    .results()
                    .map(word -> word.group(1) == null ? word.group() : word.group(1))
                    .toArray(String[]::new);
            assertThat(Cli.in(home).run(arguments).out()).startsWith(transcript.group(2));
        }
    }

    @Test
    void theManualsLessonPassesItsCheck() throws IOException {
        String manual = read("lessons");
        int start = manual.indexOf("plyboard lesson 1\n");
        Path file = Files.writeString(home.resolve("a.lesson"), manual.substring(start, manual.indexOf("```", start)));
        Cli.Result result = Cli.in(home).run("learn", "--check", "--file", file.toString());
        assertThat(result.err()).isEmpty();
        assertThat(result.out()).contains("Snapback");
    }

    private static String read(String page) throws IOException {
        return Files.readString(Needs.checkout().resolve("docs/" + page + ".md"));
    }

    private static List<String> stripped(String text) {
        return text.lines().map(String::strip).toList();
    }
}
