package dev.plyboard.cli.score;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * <pre>
 * 5 . . X O .
 * 4 . . X O .
 * 3 O . X O .
 * 2 . . X O .
 * 1 . . X O .
 *   A B C D E
 * </pre>
 */
class ScoreCommandTest {
    private static final String GAME = "(;GM[1]SZ[5]RU[Chinese]KM[0.5]AB[ca:ce]AW[da:de][ac];B[];W[]";

    @TempDir
    Path home;

    @Test
    void theDeadStonesThatAreGivenOutrankTheRecords() throws IOException {
        var json = score("TB[ac])", "--dead", "").json();
        assertThat(json.get("dead")).isEmpty();
        assertThat(json.get("result").asText()).isEqualTo("W+6.5");
    }

    @Test
    void aStoneInOpposingTerritoryIsDead() throws IOException {
        var json = score("TB[aa:be]TW[ea:ee])").json();
        assertThat(json.get("dead").toString()).isEqualTo("[\"A3\"]");
        assertThat(json.get("deadFrom").asText()).isEqualTo("recorded");
        assertThat(json.get("result").asText()).isEqualTo("B+4.5");
    }

    @Test
    void theVariantAndKomiOutrankTheRecords() throws IOException {
        assertThat(score(")", "--dead", "a3", "--variant", "japanese", "-o", "komi=6")
                        .json()
                        .get("result")
                        .asText())
                .isEqualTo("Draw");
    }

    @Test
    void withoutMarksItEstimates() throws IOException {
        assertThat(score(")").json().get("deadFrom").asText()).isEqualTo("estimated");
    }

    @Test
    void aDeadStoneThatIsNotThereIsNamed() throws IOException {
        for (String point : new String[] {"B2", "Z9"}) {
            var result = score(")", "--dead", "A3 " + point);
            assertThat(result.exit()).isEqualTo(2);
            assertThat(result.err()).contains(point);
        }
    }

    private Cli.Result score(String ending, String... options) throws IOException {
        Path file = Files.writeString(home.resolve("game.sgf"), GAME + ending);
        return Cli.in(home)
                .run(Stream.concat(Stream.of("score", file.toString(), "--json"), Stream.of(options))
                        .toArray(String[]::new));
    }
}
