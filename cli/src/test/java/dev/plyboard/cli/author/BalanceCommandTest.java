package dev.plyboard.cli.author;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.Cli;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BalanceCommandTest {
    @TempDir
    Path home;

    @Test
    void aGameThatTheFirstPlayerAlwaysWinsIsReportedAndPlottedSo() {
        Path plot = home.resolve("plot.svg");
        Cli.Result result = Cli.in(home)
                .run(
                        "balance",
                        "gomoku",
                        "--size",
                        "3",
                        "-o",
                        "connect=2",
                        "--games",
                        "10",
                        "--seed",
                        "1",
                        "--out",
                        plot.toString());
        assertThat(result.out())
                .containsPattern("Black wins +100.0% +72.2 to 100.0")
                .containsPattern("Moves a game +3.0 +3.0 to 3.0");
        assertThat(plot).content().contains("Wins, %", ">100.0<", ">Draw<");
    }
}
