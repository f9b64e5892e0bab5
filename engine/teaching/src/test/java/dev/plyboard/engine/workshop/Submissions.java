package dev.plyboard.engine.workshop;

import dev.plyboard.engine.handin.ClassExport;
import java.io.IOException;
import java.nio.file.Path;

/** One student's folder or file, with no zip in it. */
final class Submissions {
    private Submissions() {}

    static Submission at(Path path) {
        try (ClassExport export = new ClassExport(work -> false)) {
            return new Submission(export.asOne(path));
        }
    }

    /** Its grade on the task that it names. */
    static Grade graded(Submission submission, Grader grader) throws IOException {
        return grader.grade(submission, grader.marking(submission));
    }
}
