package dev.plyboard.cli.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.Cli;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SolveCommandTest {
    @TempDir
    Path home;

    @Test
    void aSolutionHasItsValueBestMoveAndCount() {
        var json = Cli.in(home)
                .run("solve", "tic-tac-toe", "--moves", "a1 b1 a2 b2", "--json")
                .json();
        assertThat(json.get("value").asText()).isEqualTo("win");
        assertThat(json.get("best").asText()).isEqualTo("a3");
        assertThat(json.get("plies").asInt()).isEqualTo(1);
        assertThat(json.get("positions").asInt()).isGreaterThan(5);
    }

    @Test
    void whatIsNotProvedHasNoValueAndExitsWith1() {
        Cli.Result result = Cli.in(home).run("solve", "connect-four", "--positions", "1000", "--json");
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.json().get("value").isNull()).isTrue();
        assertThat(result.json().get("ranOutOf").asText()).isEqualTo("memory");
    }
}
