package dev.plyboard.cli.promise;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A committed file of the facts that have been released. */
record Promises(Path file, boolean recording) {

    static Promises named(String name) {
        return new Promises(
                Needs.checkout().resolve("cli/src/test/promises/" + name + ".txt"),
                Boolean.getBoolean("plyboard.record"));
    }

    /** Fails on a break. Only if there is none does a recording run add what is new. */
    void mustBeKeptBy(Facts now) throws IOException {
        Facts released = Facts.parse(Files.readString(file));
        List<String> breaks = now.breaks(released);
        assertThat(breaks)
                .withFailMessage(() -> "This breaks what " + file + " promises:\n" + String.join("\n", breaks))
                .isEmpty();
        if (recording) {
            Files.writeString(file, now.textWith(released));
        }
    }

    /** An addition breaks nothing, but is not to be released without a case that would notice its loss. */
    void mustNotBeRecordedWithout(List<String> missingCases) {
        if (recording) {
            assertThat(missingCases).as("these need a case in the test").isEmpty();
        }
    }
}
