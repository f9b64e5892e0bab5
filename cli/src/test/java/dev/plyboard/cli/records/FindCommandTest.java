package dev.plyboard.cli.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FindCommandTest {
    @TempDir
    static Path home;

    private static Path club;

    @BeforeAll
    static void write() throws IOException {
        club = Files.createDirectory(home.resolve("club"));
        Files.writeString(
                club.resolve("a.sgf"), "(;GM[1]SZ[9]PB[Zoë]PW[Bo]EV[Spring Cup]DT[1997-05-11]RE[W+R];B[cc];W[gg])");
        Files.writeString(club.resolve("b.sgf"), "(;GM[1]SZ[9]PB[Bo]PW[Cy]DT[2020-01-02]RE[B+3.5];B[gc];W[ee])");
        Files.writeString(
                club.resolve("c.pdn"), "[Black \"Cy\"]\n[White \"Zoe\"]\n[GameType \"21\"]\n1. 11-15 23-19 *\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --name ZOE                | a.sgf c.pdn
            --name bo --name cy       | b.sgf
            --event spring            | a.sgf
            --date 1998..             | b.sgf
            --result white            | a.sgf
            --result B+3              | b.sgf
            --game checkers           | c.pdn
            --game go --moves C3      | a.sgf b.sgf
            --moves 11-15             | c.pdn
            --game go --limit 1       | a.sgf
            --name nobody             | ''
            """)
    void listsTheGamesThatMatch(String flags, String files) {
        Cli.Result result = find(flags + " --json");
        assertThat(result.exit()).as(result.err()).isZero();
        assertThat(result.jsonLines().stream()
                        .map(report -> Path.of(report.get("file").asText())
                                .getFileName()
                                .toString())
                        .collect(Collectors.joining(" ")))
                .isEqualTo(files);
    }

    @ParameterizedTest
    @ValueSource(strings = {"--date yesterday", "--limit -1", "--game goo"})
    void aQuestionThatMakesNoSenseIsRefused(String flags) {
        Cli.Result result = find(flags);
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(flags.split(" ")[1]);
    }

    private static Cli.Result find(String flags) {
        return Cli.in(home)
                .run(Stream.concat(Stream.of("find", club.toString()), Stream.of(flags.split(" ")))
                        .toArray(String[]::new));
    }
}
