package dev.plyboard.engine.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Game;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.compiler.Source;
import dev.plyboard.engine.compiler.SourceCompiler;
import dev.plyboard.engine.exercise.Exercise;
import dev.plyboard.engine.exercise.Mistake;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * What the exercises of each built-in game must do. A game's module extends it. The quick tests share one compilation
 * and run in this JVM, which is why this class lies in the grader's package.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class ExercisesContract {
    @TempDir
    static Path home;

    private final Map<String, List<Method>> compiled = new HashMap<>();
    private final Workshop workshop;
    private final Grader grader;

    protected ExercisesContract(Game<?, ?> game) {
        workshop = new Workshop(Catalogue.of(game));
        grader = new Grader(Catalogue.of(game), 1, OptionalInt.empty(), SubmissionLimits.USUAL.megabytes());
    }

    public Stream<String> ids() {
        return workshop.entries().stream().map(entry -> entry.exercise().id());
    }

    @ParameterizedTest
    @MethodSource("ids")
    public void theStartFailsTheModelPassesAndEachMistakeIsNamed(String id) {
        examine((TestSuite<?, ?>) grader.marking(id), 1);
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("ids")
    public void underAnotherSeedToo(String id) {
        Workshop.Entry entry = workshop.get(id);
        examine(new TestSuite<>(entry.exercise(), entry.game(), 2), 2);
    }

    /** Students read and run these, so their text is compiled and run here, against the model. */
    @Tag("slow")
    @ParameterizedTest
    @MethodSource("ids")
    public void theExampleTestsPassWithTheModel(String id) throws Exception {
        Exercise<?, ?> exercise = workshop.get(id).exercise();
        Path dir = started(exercise);
        String path = new RequiredMethod(exercise).path();
        List<Path> classPath = new ArrayList<>(List.of(dir.resolve("lib/plyboard.jar")));
        classPath.add(Path.of(
                Test.class.getProtectionDomain().getCodeSource().getLocation().toURI()));

        Class<?> tests = new SourceCompiler(classPath, List.of())
                .compile(List.of(
                        new Source("Model.java", exercise.handout().solution()),
                        Source.read(dir.resolve("src/test/java/" + path + "Test.java"))))
                .loader("examples", getClass().getClassLoader())
                .loadClass(path.replace('/', '.') + "Test");

        Constructor<?> constructor = tests.getDeclaredConstructor();
        constructor.setAccessible(true);
        assertThat(tests.getDeclaredMethods()).hasSize(4);
        for (Method test : tests.getDeclaredMethods()) {
            test.setAccessible(true);
            test.invoke(constructor.newInstance());
        }
    }

    /** As students meet it: from a started folder, and with a JVM for each submission. */
    @Tag("slow")
    @ParameterizedTest
    @MethodSource("ids")
    public void theStartTheModelAndAMistakeAreGraded(String id, @TempDir Path dir) throws IOException {
        Exercise<?, ?> exercise = workshop.get(id).exercise();

        assertThat(summary(Submissions.graded(Submissions.at(started(exercise)), grader)))
                .isEqualTo("wrong []");
        String model = exercise.handout().solution();
        assertThat(grade(id, model, dir)).isEqualTo("passed []");
        Mistake mistake = exercise.mistakes().get(0);
        assertThat(grade(id, mistake.madeIn(model), dir)).isEqualTo("wrong [" + mistake.id() + "]");
    }

    /** A solution that follows the task, shares no code with the model, and passes until an edit makes a mistake. */
    protected void assertGradesAStudent(String id, String resource, Mistake mistake, Path dir) throws IOException {
        try (InputStream in = getClass().getResourceAsStream("/workshop/" + resource)) {
            String source = new String(in.readAllBytes(), UTF_8);
            assertThat(grade(id, source, dir)).isEqualTo("passed []");
            assertThat(grade(id, mistake.madeIn(source), dir)).isEqualTo("wrong [" + mistake.id() + "]");
        }
    }

    protected String grade(String id, String source, Path dir) throws IOException {
        return summary(
                grader.grade(Submissions.at(Files.writeString(dir.resolve("Work.java"), source)), grader.marking(id)));
    }

    private static String summary(Grade grade) {
        return grade.status().id() + " [" + named(grade) + "]";
    }

    /** The folder that a student starts from. No test changes it. */
    private static Path started(Exercise<?, ?> exercise) throws IOException {
        Path folder = home.resolve(exercise.id());
        if (!Files.exists(folder)) {
            new StarterProject(exercise).scaffold().writeTo(folder);
        }
        return folder;
    }

    private void examine(TestSuite<?, ?> exam, long seed) {
        String id = exam.id();
        Exercise<?, ?> exercise = workshop.get(id).exercise();
        String model = exercise.handout().solution();
        List<Mistake> mistakes = exercise.mistakes();
        List<String> versions = new ArrayList<>(List.of(model, new StarterProject(exercise).stub()));
        mistakes.forEach(mistake -> versions.add(mistake.madeIn(model)));
        List<Grade> grades = compiled.computeIfAbsent(id, first -> exam.compileTogether(versions)).stream()
                .map(method -> exam.mark(exam.here(method)))
                .toList();

        assertThat(grades.get(0).status())
                .as("%s: %s", id, grades.get(0).counterexample().map(Counterexample::test))
                .isEqualTo(Status.PASSED);
        assertThat(grades.get(1).mistakes()).as("the start of " + id).isEmpty();
        assertThat(grades.stream().skip(2).map(ExercisesContract::named))
                .as("%s, seed %d", id, seed)
                .containsExactlyElementsOf(mistakes.stream().map(Mistake::id).toList());
        for (Grade failed : grades.subList(1, grades.size())) {
            assertThat(failed.status()).as(failed.message()).isEqualTo(Status.WRONG);
            Counterexample example = failed.counterexample().orElseThrow();
            assertThat(example.yours().words()).isNotEqualTo(example.expected().words());
            assertThat(example.pieces()).as(example.test()).isLessThanOrEqualTo(12);
        }
    }

    private static String named(Grade grade) {
        return grade.mistakes().stream().map(Mistake::id).collect(Collectors.joining(" and "));
    }
}
