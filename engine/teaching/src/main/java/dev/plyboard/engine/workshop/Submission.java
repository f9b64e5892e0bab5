package dev.plyboard.engine.workshop;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.archive.FileEntry;
import dev.plyboard.engine.compiler.Source;
import dev.plyboard.engine.handin.HandIn;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the grader reads of a student's work. Each part is read when it is asked for, or says why it cannot be. */
public record Submission(HandIn handIn) {

    private static final int MEGABYTES_OF_SOURCE = 4;
    private static final int MEGABYTES_OF_CASES = 64;

    WorkshopProperties properties() throws IOException {
        if (handIn.marker().isEmpty()) {
            requireWork();
            throw new BadInputException(
                    "there is no " + WorkshopProperties.FILE + " here; name the task with --handout or --exercise");
        }
        return WorkshopProperties.read(beside(WorkshopProperties.FILE, 1));
    }

    /** The text of the public cases, or none. */
    String cases() throws IOException {
        return beside(PublicCases.FILE, MEGABYTES_OF_CASES);
    }

    /** The Java files but the tests. */
    List<Source> sources() throws IOException {
        requireWork();
        List<Source> sources = new ArrayList<>();
        for (FileEntry file : handIn.work().files()) {
            sources.add(new Source(file.name().replaceFirst("(?i)\\.java$", ".java"), file.text(MEGABYTES_OF_SOURCE)));
        }
        return sources;
    }

    private String beside(String name, int mostMegabytes) throws IOException {
        Optional<FileEntry> file = handIn.marker().flatMap(folder -> folder.child(name));
        return file.isPresent() ? file.get().text(mostMegabytes) : "";
    }

    private void requireWork() {
        if (!handIn.fault().isEmpty()) {
            throw new BadInputException(handIn.fault());
        }
    }
}
