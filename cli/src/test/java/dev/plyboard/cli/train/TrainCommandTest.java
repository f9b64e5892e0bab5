package dev.plyboard.cli.train;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrainCommandTest {
    @TempDir
    Path home;

    @Test
    void itLearnsResumesAndIsPlayedByNameAndAsTheComputer() throws IOException {
        Cli cli = Cli.in(home);
        String file = home.resolve("My Player, 1.bin").toString();
        Cli.Result first = cli.run("train", "tic-tac-toe", "--games", "400", "--threads", "1", "--out", file, "--json");
        assertThat(first.json().get("usedByComputer").asBoolean()).isTrue();
        assertThat(first.jsonLines().get(0).has("againstRandom")).isTrue();
        byte[] before = Files.readAllBytes(Path.of(file));

        Cli.Result second =
                cli.run("train", "tic-tac-toe", "--games", "2000", "--threads", "1", "--out", file, "--json");
        assertThat(second.json().get("games").asInt())
                .isGreaterThan(first.json().get("games").asInt());
        try (Stream<Path> kept = Files.walk(home.resolve("replaced"))) {
            assertThat(kept.filter(Files::isRegularFile))
                    .anySatisfy(copy -> assertThat(copy).hasBinaryContent(before));
        }

        String analyze = "analyze|tic-tac-toe|--moves|b2|--seed|1|--json|--player|";
        var named = cli.run((analyze + "learned:file=" + file + ",nodes=8").split("\\|"))
                .json();
        assertThat(named.get("best").asText()).isIn("a1", "a3", "c1", "c3");
        assertThat(cli.run((analyze + "computer:nodes=8").split("\\|")).json()).isEqualTo(named);

        Cli.Result misfit = cli.run("analyze", "hex", "--player", "learned:file=" + file);
        assertThat(misfit.exit()).isEqualTo(2);
        assertThat(misfit.err()).contains("it was trained on tic-tac-toe, not on hex");
    }

    @Test
    void aFileThatIsNoPlayerIsLeftAlone() throws IOException {
        Path notes = Files.writeString(home.resolve("notes.txt"), "my notes");
        Cli.Result result = Cli.in(home).run("train", "tic-tac-toe", "--out", notes.toString());
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("is no file of a trained player");
        assertThat(notes).hasContent("my notes");
    }

    @ParameterizedTest
    @CsvSource({
        "train battleship, it has secrets",
        "train peg-solitaire, for one player",
        "train hex --minutes 0, --minutes must be above 0",
        "analyze hex --player learned, as in learned:file=FILE",
        "analyze hex --player learned:file=none, none does not exist"
    })
    void badInputIsRefusedWithTheCause(String arguments, String cause) {
        Cli.Result result = Cli.in(home).run(arguments.split(" "));
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(cause);
    }
}
