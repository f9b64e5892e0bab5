package dev.plyboard.cli.score;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** With every stone alive Black wins this game, but Black's stone on H2 is dead. */
class OneResultTest {
    private static final String GAME = "(;GM[1]SZ[9]RU[Japanese]KM[10.5]AB[ea:ei][hh]AW[fa:fi][hf]";

    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({
        ";B[];W[], white, W+1.5, White wins: more territory and prisoners (37.5 to 36)",
        ";B[];W[]TB[aa], black, B+25.5, Black wins: more territory and prisoners (36 to 10.5)",
        "RE[B+R];B[];W[], black, B+R, Black wins: White resigned",
        ";B[];W[];YB[timeout black], white, W+T, White wins: Black ran out of time"
    })
    void everyCommandNamesTheSameWinner(String ending, String winner, String result, String sentence)
            throws IOException {
        String file = write(ending);
        for (String command : List.of("score", "show --load", "analyze --load", "play --load", "replay")) {
            assertThat(run(command, file, "--json")
                            .jsonLines()
                            .get(0)
                            .path("winner")
                            .asText())
                    .as(command)
                    .isEqualTo(winner);
        }
        for (String command : List.of("score", "show --load", "analyze --load", "play --load")) {
            assertThat(run(command, file).out()).as(command).contains(sentence);
        }
        assertThat(run("score", file).out()).contains("Result: " + result);
        Path picture = home.resolve("end.svg");
        run("show --load", file, "--out", picture.toString());
        assertThat(picture).content().contains(sentence.substring(0, "White wins".length()));
        assertThat(run("explain --load", file, "A1").out()).containsIgnoringWhitespaces(sentence);
    }

    @Test
    void anUnfinishedGameHasAnEstimateAndNoResult() throws IOException {
        String file = write(";B[]");
        JsonNode report = run("score", file, "--json").json();
        assertThat(List.of(report.get("result"), report.get("winner"))).allMatch(JsonNode::isNull);
        assertThat(report.get("over").asBoolean()).isFalse();
        assertThat(report.get("estimate").asText()).isEqualTo("W+1.5");
        assertThat(run("score", file).out())
                .contains("Estimate of the board as it stands: W+1.5", "not finished")
                .doesNotContain("Result:", "wins");
    }

    @Test
    void aResignationInMidGameIsTheResult() throws IOException {
        String file = write("RE[B+Resign]");
        JsonNode report = run("score", file, "--json").json();
        assertThat(report.get("result").asText()).isEqualTo("B+R");
        assertThat(report.get("estimate").asText()).isEqualTo("W+1.5");
        assertThat(run("replay", file, "--json")
                        .jsonLines()
                        .get(0)
                        .get("winner")
                        .asText())
                .isEqualTo("black");
    }

    @Test
    void aCountedGameNeedsNoPasses() throws IOException {
        assertThat(run("score", write("RE[W+1.5]")).out()).contains("Result: W+1.5");
        assertThat(run("score", write(""), "--dead", "H2").out()).contains("Result: W+1.5");
    }

    @Test
    void aVoidGameHasNoWinnerAndIsNoDraw() {
        String tripleKo = ".XO...XO...XO./XO.O.X.XOXXO.O/.XO...XO...XO. b";
        String moves = "C2 G2 N2 B2 H2 M2 ".repeat(2);
        JsonNode report = run("play go --variant japanese --json", "--position", tripleKo, "--moves", moves)
                .json();
        assertThat(report.get("result").asText()).isEqualTo("Void");
        assertThat(report.get("winner").isNull()).isTrue();
    }

    private String write(String ending) throws IOException {
        return Files.writeString(home.resolve("game.sgf"), GAME + ending + ")").toString();
    }

    private Cli.Result run(String command, String... more) {
        return Cli.in(home)
                .run(Stream.concat(Stream.of(command.split(" ")), Stream.of(more))
                        .toArray(String[]::new));
    }
}
