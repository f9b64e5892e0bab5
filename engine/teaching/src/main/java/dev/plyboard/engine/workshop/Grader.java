package dev.plyboard.engine.workshop;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.compiler.Classes;
import dev.plyboard.engine.compiler.CompileException;
import dev.plyboard.engine.compiler.SharedApi;
import dev.plyboard.engine.compiler.Source;
import dev.plyboard.engine.compiler.SourceCompiler;
import dev.plyboard.engine.text.Blame;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Grades submissions, all on the same cases. Several threads may use it at once. */
public final class Grader {
    private final Workshop workshop;
    private final long seed;
    private final SubmissionLimits allowance;
    private final Map<String, TestSuite<?, ?>> suites = new ConcurrentHashMap<>();

    public Grader(Workshop workshop, long seed, SubmissionLimits allowance) {
        this.workshop = workshop;
        this.seed = seed;
        this.allowance = allowance;
    }

    /**
     * Whatever is wrong with a submission is told in its grade, and never thrown.
     *
     * @param exercise outranks the one that the folder names
     */
    public Grade grade(Submission submission, Optional<String> exercise) {
        String id = "";
        try {
            Workshop.Entry entry = workshop.get(exercise.isPresent() ? exercise.get() : submission.exercise());
            id = entry.exercise().id();
            List<Source> sources = submission.sources();
            return grade(
                    sources,
                    id,
                    suites.computeIfAbsent(id, key -> new TestSuite<>(entry.exercise(), entry.game(), seed)));
        } catch (BadInputException e) {
            return Grade.without(id, Status.UNREADABLE, String.valueOf(e.getMessage()), 0);
        } catch (IOException | UncheckedIOException e) {
            return Grade.without(id, Status.UNREADABLE, "cannot be read or run: " + Blame.describe(e), 0);
        }
    }

    private Grade grade(List<Source> sources, String id, TestSuite<?, ?> suite) throws IOException {
        Classes classes;
        try {
            classes = new SourceCompiler(SharedApi.ENGINE.classPath(), List.of()).compile(sources);
        } catch (CompileException e) {
            return Grade.without(id, Status.NOT_COMPILED, "does not compile\n" + e.getMessage(), suite.cases());
        } catch (IllegalStateException | StackOverflowError e) {
            return Grade.without(id, Status.NOT_COMPILED, "is too much for the compiler", suite.cases());
        }
        RequiredMethod signature = suite.signature();
        Optional<Method> method = signature.in(classes, signature.className);
        if (method.isEmpty()) {
            String message = "must keep the class " + signature.className + " and its method " + signature;
            return Grade.without(id, Status.NOT_COMPILED, message, suite.cases());
        }
        try (SubmissionProcess process = new SubmissionProcess(classes, method.get(), allowance)) {
            return suite.mark(process::ask);
        }
    }
}
