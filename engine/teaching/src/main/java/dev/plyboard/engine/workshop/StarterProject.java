package dev.plyboard.engine.workshop;

import dev.plyboard.engine.compiler.SharedApi;
import dev.plyboard.engine.exercise.Exercise;
import dev.plyboard.engine.handin.Work;
import dev.plyboard.engine.scaffold.MavenProject;
import dev.plyboard.engine.scaffold.Scaffold;
import java.io.IOException;

/** What a student starts from: the task, a stub and example tests, in a Maven project. */
public final class StarterProject {
    private static final int EXAMPLE_TESTS = 4;

    private final Exercise<?, ?> exercise;
    private final RequiredMethod signature;

    public StarterProject(Exercise<?, ?> exercise) {
        this.exercise = exercise;
        signature = new RequiredMethod(exercise);
    }

    /** The file to complete, within the folder. */
    public String file() {
        return Work.SOURCES + "/" + signature.path() + ".java";
    }

    public String stub() {
        return signature.stub;
    }

    /** The task and the API, in Markdown. */
    public String task() {
        return """
                %s

                ## Your method

                Complete this method. You may add others.

                    %s

                ## The API

                | Write | To get |
                | --- | --- |
                | `point.x()`, `point.y()` | The column from the left and the row from the bottom, from 0: a1 is `new Point(0, 0)` |
                | `new Direction(dx, dy)`, `direction.dx()`, `.dy()`, `.opposite()` | A step; `Direction.ORTHOGONAL` and `Direction.DIAGONAL` list four each |
                | `point.step(direction)`, `point.step(direction, n)` | The point one or n steps on (n may be negative); it may lie off the board |
                | `board.width()`, `.height()`, `.points()`, `.contains(point)` | The board's size and points |
                | `board.get(point)` | An `Optional` of the piece there, which holds nothing off the board |
                | `board.isEmpty(point)`, `board.holds(point, piece)` | Whether it is empty, or holds that piece; both are false off the board |
                | `board.neighbours(point)` | The up to four points beside it |
                | `board.with(point, piece)`, `board.without(pointOrPoints)` | A new board. A board never changes, so keep the result. The points must be on it |
                | `board.equals(other)` | Whether the same pieces stand on the same points |
                | `Side.BLACK`, `Side.WHITE`, `side.opponent()` | The sides |
                """.formatted(exercise.handout().task().strip(), signature);
    }

    /** The whole of the instructions, in Markdown. */
    public String instructions() {
        return """
                # %s

                %s
                ## Check your work

                Your method is in `%s`. You may add files beside it.

                `plyboard workshop grade DIR`, with this folder for DIR, tries some hundreds of cases and draws a small
                one that you get wrong. You may print while you debug. The folder also opens in an IDE as a Maven
                project, and `mvn test` runs the examples. `plyboard workshop solution %s` prints a model.
                """.formatted(exercise.title(), task(), file(), exercise.id());
    }

    public Scaffold scaffold() throws IOException {
        return MavenProject.named(exercise.id(), SharedApi.ENGINE)
                .add("README.md", instructions())
                .add(file(), stub())
                .add("src/test/java/" + signature.path() + "Test.java", exampleTests(exercise))
                .add(WorkshopProperties.FILE, WorkshopProperties.text(exercise.id()));
    }

    private <C extends Record, A> String exampleTests(Exercise<C, A> typed) {
        JUnitSource java = new JUnitSource(signature);
        return java.testClass(typed.examples().stream()
                .limit(EXAMPLE_TESTS)
                .map(example -> java.test(example.name(), example.given(), typed.reference(example.given())))
                .toList());
    }
}
