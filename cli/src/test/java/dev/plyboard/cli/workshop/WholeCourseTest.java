package dev.plyboard.cli.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.Cli;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.exercise.Exercise;
import dev.plyboard.engine.exercise.Mistake;
import dev.plyboard.engine.workshop.Workshop;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every exercise as students meet it: from a started folder, and with a JVM for each submission. */
@Tag("slow")
class WholeCourseTest {
    @TempDir
    Path dir;

    static Stream<Exercise<?, ?>> exercises() {
        return new Workshop(Catalogue.discover(WholeCourseTest.class.getClassLoader()))
                .entries().stream().map(Workshop.Entry::exercise);
    }

    private List<String> verdicts(List<String> folders) {
        List<String> arguments = new ArrayList<>(List.of("workshop", "grade", "--json"));
        arguments.addAll(folders);
        return Cli.in(dir.resolve("home")).run(arguments.toArray(String[]::new)).jsonLines().stream()
                .map(grade -> grade.get("status").asText() + " "
                        + grade.get("mistakes").toString().replace("\"", ""))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("exercises")
    void theStartTheModelAndEachMistake(Exercise<?, ?> exercise) throws IOException {
        Pupils pupils = new Pupils(dir);
        String started = dir.resolve("started").toString();
        Cli.in(dir.resolve("home")).run("workshop", "start", exercise.id(), "--dir", started);
        String model = exercise.handout().solution();
        List<String> folders = new ArrayList<>(List.of(started, pupils.handIn("model", exercise.id(), model)));
        List<String> expected = new ArrayList<>(List.of("wrong []", "passed []"));
        for (Mistake mistake : exercise.mistakes()) {
            folders.add(pupils.handIn("mistake" + folders.size(), exercise.id(), mistake.madeIn(model)));
            expected.add("wrong [" + mistake.id() + "]");
        }
        assertThat(verdicts(folders)).isEqualTo(expected);
    }

    @Test
    void solutionsUnlikeTheModelsPassAndTheirMistakesAreNamedToo() throws IOException {
        Pupils pupils = new Pupils(dir);
        String snapback =
                Pupils.edited("Ko", "g.equals(boards.get(n - 2))", "taken > 0 && boards.get(n - 2).holds(point, side)");
        assertThat(verdicts(List.of(
                        pupils.handIn("a", "go-ko", Pupils.resource("Ko.java.txt")),
                        pupils.handIn("b", "checkers-jumps", Pupils.resource("MultiJump.java.txt")),
                        pupils.handIn("c", "gomoku-double-three", Pupils.resource("DoubleThree.java.txt")),
                        pupils.handIn("d", "go-ko", snapback),
                        pupils.handIn(
                                "e", "checkers-jumps", Pupils.edited("MultiJump", "// landed", "me = crown(me, b);")),
                        pupils.handIn(
                                "f",
                                "gomoku-double-three",
                                Pupils.edited("DoubleThree", " && !isForbidden(g, gap)", "")),
                        pupils.fiveAfter("g", "if (w > 0) return true;"))))
                .containsExactly(
                        "passed []",
                        "passed []",
                        "passed []",
                        "wrong [snapback-taken-for-ko]",
                        "wrong [new-king-jumps-on]",
                        "wrong [fourth-stone-untested]",
                        "wrong []");
    }
}
