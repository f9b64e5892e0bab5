package dev.plyboard.web.workshop;

import dev.plyboard.api.Game;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.compiler.Source;
import dev.plyboard.engine.exercise.Exercise;
import dev.plyboard.engine.scaffold.Scaffold;
import dev.plyboard.engine.workshop.AssignmentHandout;
import dev.plyboard.engine.workshop.Grade;
import dev.plyboard.engine.workshop.Grader;
import dev.plyboard.engine.workshop.Marking;
import dev.plyboard.engine.workshop.StarterProject;
import dev.plyboard.engine.workshop.SubmissionLimits;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;

/**
 * An exercise or an assigned game, ready to be shown, run and downloaded.
 *
 * @param text the task in Markdown
 * @param path where the student's file lies in the project
 * @param project makes the folder that the terminal's workshop would hand out
 */
record ServedTask(
        String id,
        String title,
        String text,
        String path,
        String stub,
        boolean playable,
        Grader grader,
        IOSupplier<Scaffold> project) {

    /** That of {@code workshop grade}, so that practice gives the same verdict here and there. */
    private static final long USUAL_SEED = 1;

    /** Another for a teacher's own game, or students could fit their code to the cases of the marks. */
    private static final long REHEARSAL_SEED = 0x62726F77736572L;

    static ServedTask of(Exercise<?, ?> exercise, Catalogue catalogue) {
        StarterProject starter = new StarterProject(exercise);
        return new ServedTask(
                exercise.id(),
                exercise.title(),
                starter.task(),
                starter.file(),
                starter.stub(),
                false,
                grader(catalogue, USUAL_SEED),
                starter::scaffold);
    }

    static ServedTask of(Game<?, ?> model, Catalogue catalogue) {
        AssignmentHandout handout = new AssignmentHandout(model);
        boolean onShelf = catalogue.isOnShelf(model);
        return new ServedTask(
                model.id(),
                model.title(),
                handout.task(),
                handout.file(),
                handout.skeleton().text(),
                true,
                grader(catalogue, onShelf ? USUAL_SEED : REHEARSAL_SEED),
                () -> handout.scaffold(onShelf));
    }

    String fileName() {
        return new Source(path, "").fileName();
    }

    Marking marking() {
        return grader.marking(id);
    }

    Grade grade(String source, Marking marking) throws IOException {
        return grader.grade(List.of(new Source(fileName(), source)), marking);
    }

    /** The project with the student's file in it. */
    byte[] zip(String source) {
        return Uncheck.get(() -> project.get().add(path, source).toZip());
    }

    private static Grader grader(Catalogue catalogue, long seed) {
        return new Grader(catalogue, seed, OptionalInt.empty(), SubmissionLimits.USUAL.megabytes());
    }
}
