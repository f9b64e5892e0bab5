package dev.plyboard.engine.workshop;

import static dev.plyboard.engine.workshop.Submissions.graded;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.Place;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.comparison.LocalGame;
import dev.plyboard.engine.comparison.Lockstep;
import dev.plyboard.engine.comparison.ModelGames;
import dev.plyboard.engine.plugin.Plugins;
import dev.plyboard.engine.skeleton.GameSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssignmentTest {
    private static final String FILE = "src/main/java/Siege.java";

    @TempDir
    static Path home;

    private static String model;
    private static Path handout;
    private static Grader teacher;
    private static Grader student;

    @BeforeAll
    static void assign() throws IOException {
        try (InputStream in = AssignmentTest.class.getResourceAsStream("/assignment/Siege.java")) {
            model = new String(in.readAllBytes(), UTF_8);
        }
        Catalogue catalogue = new Plugins(Catalogue.of(), home.resolve("cache"))
                .add(Files.writeString(home.resolve("Siege.java"), model))
                .catalogue();
        handout = home.resolve("handout");
        new AssignmentHandout(catalogue.get("siege")).scaffold(false).writeTo(handout);
        teacher = new Grader(catalogue, 1, OptionalInt.empty(), 256);
        student = new Grader(Catalogue.of(), 1, OptionalInt.empty(), 256);
    }

    @Test
    void theHandoutTellsTheRulesAndHoldsNoneOfTheirCode() throws IOException {
        String skeleton = Files.readString(handout.resolve(FILE));
        String readme = Files.readString(handout.resolve("README.md"));
        assertThat(skeleton).contains("GridBoard.empty(4, 4)", "withMark(Mark.FOCUS, open(board))");
        assertThat(skeleton + readme).doesNotContain("isFirst", "winByRow", "NORTH", "board.place", "Violation");
        assertThat(readme).contains("turns over the opposing stone", "may not go in a corner", "| `corner-first` |");
        for (String jar : List.of("plyboard.jar", "plyboard-sources.jar")) {
            try (ZipFile zip = new ZipFile(handout.resolve("lib").resolve(jar).toFile())) {
                assertThat(zip.stream().map(ZipEntry::getName)).allMatch(name -> name.startsWith("dev/plyboard/"));
            }
        }
    }

    @Test
    void theUntouchedHandoutEarnsNothing() throws IOException {
        Grade grade = graded(Submissions.at(handout), teacher);
        assertThat(grade.status()).isEqualTo(Status.WRONG);
        assertThat(grade.mark()).isZero();
    }

    @Test
    void theModelPassesWithTheTeacherAndAtHome() throws IOException {
        Submission submission = handedIn("model", model);
        assertThat(graded(submission, teacher).message()).isEqualTo("all 6 rules are right");
        assertThat(graded(submission, student).message()).isEqualTo("all 6 rules are right on the public cases");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            corner-first | == 16            | == 17            | 0
            play         | Direction.NORTH  | Direction.SOUTH  | 2
            outcome      | winByRow(3)      | winByRow(4)      | 3
            """)
    void oneMistakeCostsOneRuleAndIsShownInTheFewestMoves(String rule, String right, String wrong, int moves)
            throws IOException {
        Grade grade = graded(handedIn(rule, model.replace(right, wrong)), teacher);
        assertThat(grade.rules())
                .filteredOn(verdict -> !verdict.passed())
                .map(Lockstep.RuleVerdict::rule)
                .containsExactly(rule);
        assertThat(grade.counterexample().orElseThrow().moves()).hasSize(moves);
    }

    @Test
    void withoutTheModelItsBoardIsDrawnFromTheCases() throws IOException {
        Grade grade = graded(handedIn("never", model.replace("turns ?", "false ?")), student);
        Counterexample example = grade.counterexample().orElseThrow();
        assertThat(example.expected().scene().view().places())
                .filteredOn(place -> place.marks().contains(Mark.FOCUS))
                .isNotEmpty();
        assertThat(example.expected().scene().view().places().stream()
                        .map(Place::stack)
                        .toList())
                .isNotEqualTo(example.yours().scene().view().places().stream()
                        .map(Place::stack)
                        .toList());
    }

    /** With an id for each point and move number, most rules are rare, and other games meet others. */
    @Test
    void theRulesThatAreMarkedAreThoseOfTheHandout(@TempDir Path dir) throws IOException {
        String rare = model.replace(": super.check(board, point)", """
                    : super.check(board, point).map(broken ->
                            Violation.of("taken-" + point + "-" + board.grid().emptyPoints().size(), "taken"))""");
        Game<?, ?> game = new Plugins(Catalogue.of(), dir.resolve("cache"))
                .add(Files.writeString(dir.resolve("Siege.java"), rare))
                .catalogue()
                .get("siege");
        List<String> listed = Lockstep.rulesIn(PublicCases.of(game, new GameSource(game)));

        assertThat(Lockstep.rulesIn(new ModelGames<>(new LocalGame<>(game), 1).play(100, Long.MAX_VALUE, false)))
                .anyMatch(rule -> !listed.contains(rule));
        assertThat(GameMarking.against(game, 1).rules()).isEqualTo(listed);
    }

    @Test
    void changedCasesAreRefused() throws IOException {
        Submission submission = handedIn("changed", model);
        Path cases = home.resolve("changed").resolve(PublicCases.FILE);
        Files.writeString(cases, Files.readString(cases).lines().findFirst().orElseThrow());
        assertThatThrownBy(() -> graded(submission, student))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("was changed");
    }

    private static Submission handedIn(String name, String source) throws IOException {
        Path folder = home.resolve(name);
        Files.createDirectories(folder.resolve(FILE).getParent());
        Files.writeString(folder.resolve(FILE), source);
        Files.copy(handout.resolve(WorkshopProperties.FILE), folder.resolve(WorkshopProperties.FILE));
        Files.writeString(
                folder.resolve(PublicCases.FILE),
                Files.readString(handout.resolve(PublicCases.FILE)).replace("\n", "\r\n"));
        return Submissions.at(folder);
    }

    @Test
    void aTeacherIsToldOfAModelThatWouldBeRefused(@TempDir Path dir) throws IOException {
        Path file = Files.writeString(
                dir.resolve("Siege.java"),
                model.replace(
                        "return GridBoard.empty(4, 4);",
                        "return GridBoard.empty(4, Integer.getInteger(\"rows\", 4));"));
        AssignmentHandout unfit = new AssignmentHandout(new Plugins(Catalogue.of(), dir.resolve("cache"))
                .add(file)
                .catalogue()
                .get("siege"));
        assertThat(unfit.objectionToModel()).contains("may not use java.lang.Integer.getInteger (Siege.java:4)");
        assertThatThrownBy(() -> unfit.scaffold(false)).hasMessageContaining("students are given would be refused");
    }
}
