package dev.plyboard.engine.workshop;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.engine.compiler.Classes;
import dev.plyboard.engine.compiler.Source;
import dev.plyboard.engine.exercise.Exercise;
import dev.plyboard.engine.exercise.Mistake;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The cases of one exercise under one seed, with their right answers. Several threads may mark with it at once. */
final class TestSuite<C extends Record, A> implements Marking {
    private static final int RANDOM_CASES = 300;

    private final Exercise<C, A> exercise;
    private final Game<?, ?> game;
    private final RequiredMethod signature;
    private final List<TestCase<C, A>> tests = new ArrayList<>();
    private final Map<String, List<Object>> readCases = new ConcurrentHashMap<>();
    private @Nullable List<Diagnosis.Suspect> suspects;

    TestSuite(Exercise<C, A> exercise, Game<?, ?> game, long seed) {
        this.exercise = exercise;
        this.game = game;
        signature = new RequiredMethod(exercise);
        exercise.examples().forEach(example -> tests.add(TestCase.of(example.given(), exercise)));
        RandomGenerator random = new SplittableRandom(seed);
        for (int i = 0; i < RANDOM_CASES; i++) {
            tests.add(TestCase.of(exercise.randomCase(random), exercise));
        }
    }

    @Override
    public String id() {
        return exercise.id();
    }

    @Override
    public int cases() {
        return tests.size();
    }

    @Override
    public Grade grade(Classes submission, SubmissionLimits allowance) throws IOException {
        Optional<Method> method = signature.in(submission, signature.className);
        if (method.isEmpty()) {
            String message = "must keep the class " + signature.className + " and its method " + signature;
            return Grade.without(this, Status.NOT_COMPILED, message);
        }
        try (SubmissionProcess process =
                new SubmissionProcess(submission, SubmissionMain.forMethod(method.get()), allowance)) {
            return mark(process::ask);
        }
    }

    /** Puts every case to a student's method, unless its JVM ends first. */
    Grade mark(Function<String, CallResult> student) {
        Map<Integer, TestResult<C, A>> failures = new TreeMap<>();
        for (int index = 0; index < cases(); index++) {
            TestResult<C, A> result = tests.get(index).putTo(student);
            if (result.reply().isLast()) {
                return grade(result, result.reply().text(), index - failures.size(), List.of());
            } else if (result.failed()) {
                failures.put(index, result);
            }
        }
        if (!failures.isEmpty()) {
            return explain(failures, student);
        }
        String message = "all " + cases() + " answers are right";
        return new Grade(
                exercise.id(), Status.PASSED, message, cases(), cases(), List.of(), List.of(), Optional.empty());
    }

    private Grade explain(Map<Integer, TestResult<C, A>> failures, Function<String, CallResult> student) {
        Map<Integer, String> errors = new HashMap<>();
        failures.forEach((index, result) -> errors.put(index, result.reply().text()));
        List<Diagnosis.Suspect> named = isConstant(errors) ? List.of() : Diagnosis.of(errors, suspects());
        // The picture should show the mistake that is named beside it.
        Set<Integer> telling =
                named.isEmpty() ? failures.keySet() : named.get(0).explains(errors);
        TestResult<C, A> least = new CaseShrinker<>(exercise, student)
                .least(telling.stream().sorted().map(failures::get).toList());
        String count = failures.size() + " of " + cases();
        String message = least.reply().answered()
                ? "wrong on " + count + " cases"
                : least.reply().text() + " (" + count + " cases failed)";
        Map<String, Mistake> mistakes = new LinkedHashMap<>();
        named.forEach(suspect -> suspect.mistake().ifPresent(mistake -> mistakes.putIfAbsent(mistake.id(), mistake)));
        return grade(least, message, cases() - failures.size(), List.copyOf(mistakes.values()));
    }

    private boolean isConstant(Map<Integer, String> errors) {
        return IntStream.range(0, cases())
                        .mapToObj(index ->
                                errors.getOrDefault(index, tests.get(index).answer()))
                        .distinct()
                        .count()
                == 1;
    }

    private Grade grade(TestResult<C, A> shown, String message, int right, List<Mistake> mistakes) {
        Status status = shown.reply().answered() ? Status.WRONG : shown.reply().status();
        Counterexample example = shown.drawn(game, signature);
        return new Grade(exercise.id(), status, message, right, cases(), List.of(), mistakes, Optional.of(example));
    }

    /** They are the exercise's own code, so they run in this JVM, and only once somebody has failed. */
    private synchronized List<Diagnosis.Suspect> suspects() {
        if (suspects == null) {
            List<Mistake> mistakes = exercise.mistakes();
            String model = exercise.handout().solution();
            List<Method> methods = compileTogether(
                    Stream.concat(mistakes.stream().map(mistake -> mistake.madeIn(model)), Stream.of(signature.stub))
                            .toList());
            suspects = IntStream.range(0, methods.size())
                    .mapToObj(
                            i -> new Diagnosis.Suspect(mistakes.stream().skip(i).findFirst(), errorsOf(methods.get(i))))
                    .toList();
        }
        return suspects;
    }

    private Map<Integer, String> errorsOf(Method method) {
        Map<Integer, String> errors = new HashMap<>();
        for (int index = 0; index < cases(); index++) {
            TestResult<C, A> result = tests.get(index).putTo(here(method));
            if (result.failed()) {
                errors.put(index, result.reply().text());
            }
        }
        return errors;
    }

    /** A method of the exercise's own, to be asked in this JVM. Each case is read once for all of them. */
    Function<String, CallResult> here(Method method) {
        return text -> CallResult.of(method, readCases.computeIfAbsent(text, ValueText::readAll));
    }

    /** Versions of the student's file, each in a package of its own, so that one run of the compiler does for all. */
    List<Method> compileTogether(List<String> versions) {
        String name = signature.className;
        List<Source> sources = new ArrayList<>();
        versions.forEach(text ->
                sources.add(new Source(name + ".java", signature.movedTo("version" + sources.size(), text))));
        try {
            Classes classes = SubmissionCompiler.USUAL.compile(sources, List.of());
            String changed = "a mistake of '" + exercise.id() + "' changes the head of its method";
            return IntStream.range(0, versions.size())
                    .mapToObj(i -> signature.in(classes, "version" + i + "." + name))
                    .map(method -> method.orElseThrow(() -> new BadInputException(changed)))
                    .toList();
        } catch (SubmissionCompiler.RejectedException e) {
            throw new BadInputException("the stub or a mistake of '" + exercise.id() + "' " + e.getMessage(), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
