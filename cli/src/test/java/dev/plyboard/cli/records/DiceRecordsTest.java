package dev.plyboard.cli.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.Cli;
import dev.plyboard.testing.DiceRace;
import dev.plyboard.testing.Resaved;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiceRecordsTest {
    private static final String WON = "66 run 21 step 66 run 21 run 65 run";

    @TempDir
    Path home;

    @Test
    void anImpossibleRollIsIllegalWithItsMove() throws IOException {
        for (String roll : List.of("71", "6", "321", "00")) {
            var result = run("replay", record("31 run " + roll), "--json");

            assertThat(result.exit()).isEqualTo(1);
            assertThat(result.json().get("status").asText()).isEqualTo("illegal");
            assertThat(result.json().get("error").toString())
                    .contains("impossible-roll", "\"ply\":3", "\"move\":\"" + roll + "\"");
        }
        assertThat(run("replay", record("31 66")).err()).contains("move 2 (66)", "[no-roll]");
    }

    @Test
    void theRankingAndTheScoresAreGivenWithTheResult() throws IOException {
        String file = record(WON);

        for (String command : List.of("replay", "score")) {
            assertThat(run(command, file).out()).contains("Black wins: home first (35 to 4)");
            assertThat(run(command, file, "--json").out())
                    .contains("\"places\":{\"black\":1,\"white\":2}", "\"scores\":[35.0,4.0]");
        }
        assertThat(run("convert", file).out()).contains("tag ranking \"1. Black 35, 2. White 4\"");
    }

    @Test
    void aRankingGoesWhenTheGameTakesAnotherCourse() throws IOException {
        Path file = Files.writeString(
                home.resolve("ranked.plyboard"), run("convert", record(WON)).out());

        Cli.in(home)
                .offering(new DiceRace())
                .typing("back", "step", "save " + file)
                .run("play", "--load", file.toString());

        assertThat(Files.readString(file)).contains("black step").doesNotContain("ranking");
    }

    @Test
    void aFileAsPeopleSaveItReadsLikeTheCleanOne() throws IOException {
        Path file = Path.of(record(WON));
        String clean = run("replay", file.toString(), "--json").out();

        for (byte[] resaved :
                Resaved.inEveryWay(Files.readString(file).replace("65", "56")).subList(8, 13)) {
            Files.write(file, resaved);
            assertThat(run("replay", file.toString(), "--json").out())
                    .isEqualTo(clean)
                    .contains("\"status\":\"ok\"");
        }
    }

    @Test
    void analysisListsTheRollsWithTheirProbabilities() {
        assertThat(run("analyze", "dice-race").out()).contains("Black to roll").containsPattern("31 +5.56% +2 in 36");
        var rolls = run("analyze", "dice-race", "--json").json().get("rolls");
        assertThat(rolls).hasSize(21);
        assertThat(rolls.get(0).get("probability").asDouble()).isEqualTo(1.0 / 36);
    }

    private String record(String moves) throws IOException {
        StringBuilder text = new StringBuilder("plyboard 1\ngame dice-race\n");
        String[] words = moves.split(" ");
        for (int index = 0; index < words.length; index++) {
            text.append((index + 1) + (index % 4 < 2 ? ". black " : ". white ") + words[index] + "\n");
        }
        return Files.writeString(home.resolve("race.plyboard"), text + "end\n").toString();
    }

    private Cli.Result run(String... arguments) {
        return Cli.in(home).offering(new DiceRace()).run(arguments);
    }
}
