package dev.plyboard.cli.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.cli.Cli;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkshopCommandTest {
    @TempDir
    Path dir;

    private Cli.Result run(String... arguments) {
        return Cli.in(dir.resolve("home")).run(arguments);
    }

    @Test
    void listsThreeExercisesForEachGame() {
        assertThat(run("workshop", "list", "--json").jsonLines())
                .extracting(line -> line.get("id").asText())
                .containsExactly(
                        "checkers-steps",
                        "checkers-jumps",
                        "checkers-end",
                        "go-liberties",
                        "go-captures",
                        "go-ko",
                        "gomoku-five",
                        "gomoku-exactly-five",
                        "gomoku-double-three");
        assertThat(run("workshop", "solution", "go-kp").err()).contains("did you mean 'go-ko'?");
    }

    @Test
    void aStartedFolderFailsAndIsNeverOverwritten() throws IOException {
        String folder = dir.resolve("work").toString();
        Path file = Path.of(run("workshop", "start", "go-liberties", "--dir", folder, "--json")
                .json()
                .get("file")
                .asText());
        Cli.Result untouched = run("workshop", "grade", folder, "--json");
        assertThat(untouched.exit()).isEqualTo(1);
        assertThat(untouched.json().at("/counterexample/pieces").asInt()).isEqualTo(1);
        assertThat(untouched.json().at("/counterexample/yours").asText()).isEqualTo("stones none; liberties 0");
        assertThat(untouched.err()).isEqualToIgnoringNewLines("0 of 1 passed");

        Files.writeString(file, "my work");
        assertThat(run("workshop", "start", "go-liberties", "--dir", folder).exit())
                .isEqualTo(2);
        assertThat(file).hasContent("my work");
    }

    @Test
    void theManualShowsWhatIsPrinted() throws IOException {
        String folder = new Pupils(dir).five("five", "if (endX < 0 || endX >= w) continue;", "");
        String printed = run("workshop", "grade", folder).out().replace(folder, "five");
        assertThat(printed).contains("a line that wraps round the edge");
        assertThat(manual()).containsIgnoringWhitespaces(printed);
    }

    private static String manual() throws IOException {
        return Files.readString(Needs.checkout().resolve("docs/workshop.md"));
    }

    @Test
    void aClassGetsALineARowAndATestCaseEach() throws Exception {
        Pupils pupils = new Pupils(dir.resolve("class"));
        pupils.fiveAfter("a-compiles-not", "int;");

        pupils.fiveAfter("g-throws", "if (board.count(side) > 1) throw new Error(\"\\u001b[2J<&\");");
        pupils.fiveAfter("h-prints", "System.out.println(\"plyboard-reply true\"); System.out.close();");
        Files.createDirectory(pupils.root().resolve("i-empty"));
        Path csv = dir.resolve("marks.csv");
        Path xml = dir.resolve("marks.xml");

        Cli.Result result =
                run("workshop", "grade", pupils.root().toString(), "--json", "--csv=" + csv, "--junit=" + xml);

        List<JsonNode> grades = result.jsonLines();
        assertThat(grades)
                .extracting(grade -> grade.get("status").asText())
                .containsExactly("not-compiled", "threw", "passed", "unreadable");
        assertThat(grades.get(1).at("/counterexample/pieces").asInt()).isEqualTo(2);
        assertThat(grades.get(2).get("counterexample").isNull()).isTrue();
        assertThat(result.exit()).isEqualTo(2);
        assertThat(Files.readAllLines(csv)).hasSize(5);
        var suite = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(xml.toFile())
                .getDocumentElement();
        assertThat(suite.getElementsByTagName("testcase").getLength()).isEqualTo(4);
        assertThat(suite.getElementsByTagName("error").getLength()).isEqualTo(3);
        assertThat(suite.getAttribute("errors")).isEqualTo("3");
    }

    @Test
    void aPluginsExerciseIsOffered() throws IOException {
        Path plugin = Files.writeString(
                dir.resolve("Crowd.java"), manual().split("```java\n")[1].split("```")[0]);
        assertThat(run("workshop", "solution", "crowd-room", "--plugin", plugin.toString())
                        .out())
                .contains("boolean isFree(");
    }

    @Test
    void aFormulaStaysTextInASpreadsheet() {
        assertThat(Stream.of("=1+1", " @SUM(A1)", "-2", "a;=1", "say \"hi\",\nok", "class/ann")
                        .map(Csv::asText))
                .containsExactly("'=1+1", "' @SUM(A1)", "'-2", "a;'=1", "say \"hi\", ok", "class/ann");
    }

    @Test
    void exercisesMayBeMixedButOnlyTheTeachersChoiceEarnsAMark() throws IOException {
        Pupils pupils = new Pupils(dir.resolve("class"));
        pupils.handIn("ann", "go-ko", "unfinished");
        pupils.fiveAfter("ben", "");
        String folder = pupils.root().toString();

        assertThat(run("workshop", "grade", folder, "--json").jsonLines())
                .map(row -> row.get("exercise").asText() + " " + row.get("passed") + " " + row.get("mark"))
                .containsExactly("go-ko false null", "gomoku-five true null");
        assertThat(run("workshop", "grade", folder, "--json", "--exercise=gomoku-five")
                        .jsonLines())
                .map(row -> row.get("mark").toString())
                .containsExactly("0.0", "1.0");
    }

    @Test
    void aStudentsOwnCasesNeverPassInWriting() throws IOException {
        Pupils pupils = new Pupils(dir.resolve("class"));
        pupils.handIn("ann", "go-ko", "unfinished");
        PathUtils.copyDirectory(
                Needs.checkout().resolve("cli/src/test/resources/workshop/v2"),
                Files.createDirectory(pupils.root().resolve("ben")));
        Path csv = dir.resolve("marks.csv");

        Cli.Result result = run("workshop", "grade", pupils.root().toString(), "--csv=" + csv);

        assertThat(result.err()).contains(GradeReport.UNMARKED);
        assertThat(Files.readAllLines(csv).get(1))
                .contains(",not-compiled,")
                .endsWith(",ann,,," + GradeReport.UNMARKED);
        assertThat(Files.readAllLines(csv).get(2)).contains(",false,unreadable,", "give the model with --plugin");
    }

    @Test
    void aStoredAssignmentIsGradedOnItsPublicCases() {
        Path folder = Needs.checkout().resolve("cli/src/test/resources/workshop/v2");
        assertThat(run("workshop", "grade", folder.toString()).out())
                .contains("all 5 rules are right on the public cases");
    }

    @Test
    void reportsGetSafeAndDistinctNames() throws IOException {
        Path folder = Files.createDirectory(dir.resolve("class"));
        for (String student : List.of("a b", "A-b", "(com1)", "+", "x".repeat(200))) {
            Files.createDirectory(folder.resolve(student));
        }
        Path reports = folder.resolve("reports");
        for (int runs = 0; runs < 2; runs++) {
            run("workshop", "grade", folder.toString(), "--reports=" + reports);
            assertThat(reports.toFile().list())
                    .containsExactlyInAnyOrder(
                            "A-b.txt", "a-b-2.txt", "student-com1.txt", "student.txt", "x".repeat(50) + ".txt");
        }
    }
}
