package dev.plyboard.engine.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.handin.HandIn;
import dev.plyboard.engine.plugin.Plugins;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which task a class is marked on. Nothing is graded here. */
class ClassGraderTest {

    private static final String MODEL = """
            public class Row extends GridGame<Point> {
                static final Option<Integer> SIZE = Option.integer("size", "The board's size", 2, 4).byDefault(3);
                public List<Option<?>> options() { return List.of(SIZE); }
                public GridBoard start() { return GridBoard.empty(settings().get(SIZE), 1); }
                public List<Point> legalMoves(GridBoard board) { return board.grid().emptyPoints(); }
                public GridBoard play(GridBoard board, Point point) { return board.place(point); }
                public Optional<Outcome> outcome(GridBoard board) { return board.drawIfFull(); }
            }
            """;

    @TempDir
    static Path home;

    private static ClassGrader grader;

    @TempDir
    Path dir;

    @BeforeAll
    static void loadTheModel() throws IOException {
        Catalogue catalogue = new Plugins(Catalogue.of(), home.resolve("cache"))
                .add(Files.writeString(home.resolve("Row.java"), MODEL))
                .catalogue();
        grader = new ClassGrader(catalogue, new Grader(catalogue, 1, OptionalInt.empty(), 256));
    }

    /** A number is the size that a folder names, a word a game in its usual settings, and a dash a lone file. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4 4 2       | row size=4 | false
            4 4 - easy  | row size=4 | false
            4 easy      | row size=4 | false
            2           | row size=2 | false
            row         | row        | true
            row row 2   | row        | true
            - - -       | row        | true
            - - easy    | row        | true
            """)
    void allGetTheTaskOfMostWhichCountsOnlyIfItIsTheModelAsGiven(String folders, String task, boolean counts)
            throws IOException {
        assertThat(grader.plan(classOf(folders), Optional.empty()))
                .map(job -> job.marking().orElseThrow().id() + " " + job.counts())
                .containsOnly(task + " " + counts);
    }

    @ParameterizedTest
    @ValueSource(strings = {"4 2", "- - 2"})
    void aFewDoNotChooseTheSettings(String folders) throws IOException {
        List<HandIn> handIns = classOf(folders);
        assertThatThrownBy(() -> grader.plan(handIns, Optional.empty())).hasMessageContaining("--handout");
    }

    @Test
    void theTeachersHandoutOutranksTheClass() throws IOException {
        List<HandIn> handIns = classOf("4 2 2");
        assertThat(grader.plan(handIns, Optional.of(grader.markingOf(dir.resolve("0")))))
                .map(job -> job.marking().orElseThrow().id())
                .containsOnly("row size=4");
    }

    private List<HandIn> classOf(String folders) throws IOException {
        List<HandIn> handIns = new ArrayList<>();
        for (String says : folders.split(" ", -1)) {
            Path folder = Files.createDirectory(dir.resolve(String.valueOf(handIns.size())));
            Files.writeString(folder.resolve("Row.java"), MODEL);
            if (!says.equals("-")) {
                Files.writeString(
                        folder.resolve(WorkshopProperties.FILE),
                        "format=2\nclass=Row\nvariant=standard\nmodel=withheld\n"
                                + (says.matches("\\d") ? "exercise=row\noption.size=" : "exercise=") + says);
            }
            handIns.add(Submissions.at(folder).handIn());
        }
        return handIns;
    }
}
