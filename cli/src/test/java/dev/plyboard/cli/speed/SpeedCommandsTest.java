package dev.plyboard.cli.speed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.Cli;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpeedCommandsTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({
        "checkers --depth 8 --threads 2,        845931, cursor",
        "checkers --depth 4 --reference,        1469,   rules",
        "go --size 9 --depth 3,                 531522, cursor",
        "gomoku --size 5 --moves a1 --depth 2,  552,    cursor",
        "gomoku --depth 0,                      1,      cursor"
    })
    void perftCounts(String arguments, long nodes, String layer) {
        var json = run("perft --json " + arguments).json();

        assertThat(json.get("nodes").asLong()).isEqualTo(nodes);
        assertThat(json.get("layer").asText()).isEqualTo(layer);
    }

    @Test
    void divideListsEachFirstMove() {
        assertThat(run("perft checkers --depth 2 --divide").out())
                .contains("11-15: 7", "9-13: 7", "49 nodes at depth 2")
                .hasLineCount(7 + 1);
    }

    @Test
    void aSeededBenchRepeats() {
        String bench = "bench gomoku --playouts 500 --seed 3 --threads 2 --json";
        var first = run(bench).json();

        assertThat(first.get("playouts").asInt()).isEqualTo(500);
        assertThat(first.get("moves").asDouble() / 500).isBetween(103.0, 115.0);
        assertThat(first.get("firstPlayerWins").asInt()).isBetween(210, 300);
        assertThat(run(bench).json().get("moves")).isEqualTo(first.get("moves"));
    }

    @ParameterizedTest
    @CsvSource({
        "perft go --depth -1,            --depth must be from 0",
        "perft go,                       --depth",
        "perft go --depth 1 --threads 0, --threads must be from 1",
        "bench go --threads 0,           --threads must be from 1",
        "bench go --seconds 0,           --seconds must be above 0",
        "bench go --seconds NaN,         --seconds must be above 0"
    })
    void badUsageIsRefused(String line, String message) {
        var result = run(line);

        assertThat(result.err()).contains(message);
        assertThat(result.exit()).isEqualTo(2);
    }

    private Cli.Result run(String line) {
        return Cli.in(home).run(line.split(" "));
    }
}
