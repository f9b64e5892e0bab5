package dev.plyboard.cli.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.Cli;
import java.nio.file.Path;
import java.util.List;

/** A talk with our engine. A line after "> " is sent; any other is a pattern for the next line that comes back. */
final class Transcript {
    private Transcript() {}

    static void check(Path home, String arguments, String transcript) {
        String[] sent = transcript
                .lines()
                .filter(line -> line.startsWith(">"))
                .map(line -> line.substring(1).strip())
                .toArray(String[]::new);
        List<String> expected =
                transcript.lines().filter(line -> !line.startsWith(">")).toList();
        Cli.Result result = Cli.in(home).typing(sent).run(("--seed 1 engine " + arguments).split(" "));

        assertThat(result.err()).isEmpty();
        assertThat(result.exit()).isZero();
        List<String> heard = result.out()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        org.junit.jupiter.api.Assertions.assertLinesMatch(expected, heard, result.out());
    }
}
