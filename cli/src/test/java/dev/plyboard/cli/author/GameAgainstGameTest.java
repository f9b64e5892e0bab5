package dev.plyboard.cli.author;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.Cli;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameAgainstGameTest {
    @Test
    void aChangedCopyIsToldFromTheShelfsAndSoAreItsCounters(@TempDir Path dir) throws IOException {
        String pig = Files.readString(Needs.checkout().resolve("examples/Pig.java"));
        Path copy = Files.writeString(dir.resolve("Pig.java"), pig.replace("die == 1", "die == 2"));

        Cli.Result result =
                Cli.in(dir.resolve("home")).run("check", "pig", "--plugin=" + copy, "--against=pig", "--games=1");

        assertThat(result.out())
                .contains("(after roll 1)", "stake: 1 (pig)", "stake: 0 (the shelf's)", "pig differs from the shelf's.")
                .doesNotContain("banked 0 (");
        assertThat(result.exit()).isEqualTo(1);
    }
}
