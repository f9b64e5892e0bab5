package dev.plyboard.engine.workshop;

import dev.plyboard.engine.compiler.Classes;
import java.io.IOException;
import java.util.List;

/** The way to a grade for one exercise or assignment, with its cases ready. Several threads may use it at once. */
public interface Marking {
    /** What reports call the task. */
    String id();

    int cases();

    /** The rules that are marked. An exercise is one rule. */
    default List<String> rules() {
        return List.of(id());
    }

    /** Whether the model is missing, so that only the cases in a handout are tried. */
    default boolean isOnPublicCases() {
        return false;
    }

    /** What a submission may use without importing it. */
    default List<String> importedPackages() {
        return List.of();
    }

    /** The processor time that a submission gets, unless the teacher says otherwise. */
    default int usualSeconds() {
        return SubmissionLimits.USUAL.seconds();
    }

    Grade grade(Classes submission, SubmissionLimits allowance) throws IOException;
}
