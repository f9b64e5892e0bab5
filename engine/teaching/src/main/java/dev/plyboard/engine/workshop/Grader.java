package dev.plyboard.engine.workshop;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.compiler.Classes;
import dev.plyboard.engine.compiler.Source;
import dev.plyboard.engine.text.Blame;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;

/** Grades submissions, all on the same cases. Several threads may use it at once. */
public final class Grader {
    private final Catalogue catalogue;
    private final Workshop workshop;
    private final long seed;
    private final OptionalInt seconds;
    private final int megabytes;
    private final Map<Object, Marking> markings = new ConcurrentHashMap<>();

    /** A grader whose submissions get so much time, or with none given, what is usual for their task. */
    public Grader(Catalogue catalogue, long seed, OptionalInt seconds, int megabytes) {
        this.catalogue = catalogue;
        this.seed = seed;
        this.seconds = seconds;
        this.megabytes = megabytes;
        workshop = new Workshop(catalogue);
        // Limits that are out of range are refused before any work.
        allowance(SubmissionLimits.USUAL.seconds());
    }

    /** Whatever is wrong with a submission is told in its grade, and never thrown. */
    Grade grade(Submission submission, Marking marking) {
        try {
            return grade(submission.sources(), marking);
        } catch (BadInputException e) {
            return Grade.unreadable(marking.id(), String.valueOf(e.getMessage()));
        } catch (IOException | UncheckedIOException e) {
            return Grade.unreadable(marking.id(), "cannot be read or run: " + Blame.describe(e));
        }
    }

    public Grade grade(List<Source> sources, Marking marking) throws IOException {
        Classes classes;
        try {
            classes = SubmissionCompiler.USUAL.compile(sources, marking.importedPackages());
        } catch (SubmissionCompiler.RejectedException e) {
            return Grade.without(marking, e.status, String.valueOf(e.getMessage()));
        }
        try {
            return marking.grade(classes, allowance(marking.usualSeconds()));
        } catch (StackOverflowError e) {
            return Grade.without(marking, Status.NOT_COMPILED, "is nested too deeply to be loaded");
        }
    }

    /** The marking of an exercise, or else of a game in its usual settings. */
    public Marking marking(String task) {
        Optional<Game<?, ?>> game = catalogue.find(task).filter(found -> !workshop.has(task));
        return game.isPresent() ? against(game.get()) : ofExercise(task);
    }

    Marking ofExercise(String task) {
        Workshop.Entry entry = workshop.get(task);
        return markings.computeIfAbsent(
                entry.exercise().id(), id -> new TestSuite<>(entry.exercise(), entry.game(), seed));
    }

    /** A teacher's own model must have been given: a game of the shelf that happens to share its id is another game. */
    Marking marking(Submission submission) throws IOException {
        WorkshopProperties properties = submission.properties();
        if (properties.assignment().isEmpty()) {
            return ofExercise(properties.task());
        }
        Assignment assignment = properties.assignment().get();
        Optional<Game<?, ?>> model =
                catalogue.find(assignment.game()).filter(game -> properties.onShelf() || !catalogue.isOnShelf(game));
        return model.isPresent()
                ? against(Choice.of(assignment.settings()).applyTo(model.get()))
                : GameMarking.onPublicCases(assignment, PublicCases.read(submission.cases(), properties.cases()));
    }

    private Marking against(Game<?, ?> model) {
        return markings.computeIfAbsent(List.of(model.id(), model.settings()), key -> GameMarking.against(model, seed));
    }

    private SubmissionLimits allowance(int usualSeconds) {
        return new SubmissionLimits(seconds.orElse(usualSeconds), megabytes);
    }
}
