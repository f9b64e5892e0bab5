package dev.plyboard.cli.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RealTerminalTest {
    private static final String UP = "\033[A";
    private static final String DOWN = "\033[B";
    private static final String LEFT = "\033[D";

    @TempDir
    Path home;

    @Test
    void aWholeGameIsPlayedByKeysFromTheMenu() throws Exception {
        try (var terminal = new PseudoTerminal(home, "play")) {
            terminal.on("Plyboard", "tic\r")
                    .on("Opponent", DOWN + "human\r")
                    .on("X to move [b2]", "\r" + UP + " ")
                    .on("2. b3", LEFT + "\r")
                    .on("3. a3", "\033[<0;3;3M\033[<0;3;3m")
                    .on("4. a1", "c1\r")
                    .await("quit)>");
            assertThat(terminal.isBold("Game over")).isTrue();
            assertThat(terminal.isBold(">")).isFalse();
            terminal.on("X wins", "\004");

            assertThat(terminal.await("exit 0."))
                    .containsSubsequence("[X]O", "X wins: three in a row", "restored")
                    .doesNotContain("F1 help");
            assertThat(terminal.sent())
                    .containsSubsequence("\033[?1049h", "\033[?1000l", "\033[?7h", "\033[?1049l", "\033[?25h");
        }
    }

    @Test
    void ctrlCGivesTheTerminalBackWithNoSecretOnIt() throws Exception {
        try (var terminal = new PseudoTerminal(home, "play", "liars-dice")) {
            terminal.on("Pass the device", "\r");
            assertThat(terminal.await("to move")).containsPattern("\\[[1-6]]");
            terminal.on("to move", "\003");

            assertThat(terminal.await("exit 130."))
                    .contains("[?]", "restored")
                    .doesNotContain("plyboard:")
                    .doesNotContainPattern("\\[[1-6]]");
        }
    }

    @Test
    void aSignalWipesTheSecretsOfTheDialogueToo() throws Exception {
        try (var terminal = new PseudoTerminal(home, "play", "liars-dice", "--plain")) {
            terminal.on("Pass the device", "\r");
            assertThat(terminal.await("to move")).containsPattern("\\[[1-6]]");
            terminal.terminate();

            assertThat(terminal.await("exit 143.")).contains("restored").doesNotContainPattern("\\[[1-6]]");
        }
    }
}
