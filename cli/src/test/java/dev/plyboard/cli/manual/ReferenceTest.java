package dev.plyboard.cli.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.Cli;
import dev.plyboard.cli.reference.Usage;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The reference of the commands is their help, under an introduction that is written by hand. */
class ReferenceTest {
    private static final String MARK = "<!-- The rest is made from the commands' help; see CONTRIBUTING.md. -->\n";

    @Test
    void itSaysWhatTheHelpSays(@TempDir Path home) throws IOException {
        Path file = Needs.checkout().resolve("docs/commands.md");
        String page = Files.readString(file);
        String wanted = page.substring(0, page.indexOf(MARK))
                + Usage.allOf(Cli.in(home).grammar()).stream()
                        .map(ReferenceTest::section)
                        .collect(Collectors.joining("", MARK, ""));
        if (Boolean.getBoolean("plyboard.record")) {
            Files.writeString(file, wanted);
        }
        assertThat(file).hasContent(wanted);
    }

    private static String section(Usage usage) {
        boolean isProgram = usage.name().equals("plyboard");
        String heading = isProgram ? "Options of every command" : usage.name().substring("plyboard ".length());
        String rows = usage.arguments().stream()
                .map(argument -> "| `" + cell(argument.form()) + "` | " + cell(argument.meaning()) + " |\n")
                .collect(Collectors.joining());
        return "\n## " + heading + "\n"
                + (isProgram ? "" : "\n" + usage.summary() + "\n")
                + (rows.isEmpty() ? "" : "\n| Argument | Meaning |\n| --- | --- |\n" + rows);
    }

    private static String cell(String text) {
        return text.replace("|", "\\|");
    }
}
