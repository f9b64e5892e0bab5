package dev.plyboard.cli.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.Cli;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;

/** The game that the manual has a teacher write, and its handout. */
record TeachersGame(String model, Path file, Path handout) {

    static final String SOURCE = "src/main/java/Siege.java";

    /** Saves Siege.java in a folder, and assigns it into handout/ beside it. */
    static TeachersGame assign(Path folder, Cli cli) throws IOException {
        String manual = Files.readString(Needs.checkout().resolve("docs/teaching.md"));
        String model = manual.split("```java\n")[1].split("```")[0];
        Path file = Files.writeString(Files.createDirectories(folder).resolve("Siege.java"), model);
        Path handout = folder.resolve("handout");
        assertThat(cli.run("workshop", "assign", "siege", "--plugin=" + file, "--dir=" + handout)
                        .exit())
                .isZero();
        return new TeachersGame(model, file, handout);
    }

    String edited(String right, String wrong) {
        assertThat(model).contains(right);
        return model.replace(right, wrong);
    }

    /** A copy of the handout with this work in it. */
    Path project(Path folder, String source) throws IOException {
        PathUtils.copyDirectory(handout, Files.createDirectories(folder));
        Files.writeString(folder.resolve(SOURCE), source);
        return folder;
    }
}
