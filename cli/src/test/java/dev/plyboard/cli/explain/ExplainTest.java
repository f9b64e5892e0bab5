package dev.plyboard.cli.explain;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainTest {
    private static final String TWO_IN_ATARI = "OOX/X.. b";
    private static final String FALSE_THREE = ".....X../.....X../...X.X../O.X.X.../...X.X../.....X../........ b";

    @TempDir
    Path home;

    @Test
    void goShowsItsSearchWithTheLineThatSpoke() {
        JsonNode steps =
                explain("go", "--position", TWO_IN_ATARI, "B1", "--json").json().get("steps");
        JsonNode visit = steps.get(3);
        assertThat(visit.get("text").asText()).startsWith("Visit B2");
        assertThat(visit.get("marks")).hasToString("{\"queued\":[\"A2\"],\"focus\":[\"B2\"]}");
        assertThat(visit.get("method").asText()).isEqualTo("Group.at");
        assertThat(visit.get("source").asText())
                .startsWith("/** A breadth-first search.")
                .endsWith("\n}");
        assertThat(lineOf(visit)).contains("queue.remove()");
        assertThat(steps.get(steps.size() - 1).get("text").asText())
                .startsWith("B1 is legal. It captures 2. Gone from A2, B2: White's stone.");
    }

    private static String lineOf(JsonNode step) {
        List<String> source = step.get("source").asText().lines().toList();
        return source.get(step.get("line").asInt() - step.get("firstLine").asInt());
    }

    @Test
    void aRefusalNamesItsRuleAndExitsWithOne() {
        Cli.Result result = explain("checkers", "--moves", "11-15 22-18", "9-13", "--json");
        assertThat(result.exit()).isEqualTo(1);
        assertThat(result.json().at("/error/rule").asText()).isEqualTo("must-capture");
    }

    @Test
    void recursionIsIndented() {
        assertThat(explain("gomoku", "--variant", "renju", "--position", FALSE_THREE, "d4", "--brief")
                        .out())
                .contains("1. Try a black stone on d4", "4.   Try a black stone on f4");
    }

    @Test
    void textThatIsNoMoveIsExplainedToo() {
        assertThat(explain("go", "I5").out()).contains("Step 1 of 1", "[malformed]", "GoNotation.malformed");
        assertThat(explain("go").exit()).isEqualTo(2);
        assertThat(explain("go", "A1", "--step", "99").err()).contains("not 99");
    }

    @Test
    void everyStepGetsAPicture() throws IOException {
        Path slides = home.resolve("slides");
        int steps = explain("go", "--position", TWO_IN_ATARI, "B1", "--json", "--out", slides.toString())
                .json()
                .get("steps")
                .size();
        try (Stream<Path> files = Files.list(slides)) {
            assertThat(files).hasSize(steps);
        }
        explain(
                "go",
                "--position",
                TWO_IN_ATARI,
                "B1",
                "--out",
                home.resolve("ko.svg").toString());
        assertThat(home.resolve("ko-004.svg")).content().contains("Visit B2");
        assertThat(home.resolve("ko.svg")).content().contains("B1 is legal");
    }

    @Test
    void whyInPlayLeavesNoVariationBehind() {
        String out = Cli.in(home)
                .typing("why B1", "why b1 step 4", "variation")
                .run("play", "go", "--position", TWO_IN_ATARI)
                .out();
        assertThat(out).containsSubsequence("4. Visit B2", "B1 is legal", "Step 4 of", "queue.remove()");
        assertThat(out.substring(out.lastIndexOf(" | }"))).doesNotContain("B1");
    }

    private Cli.Result explain(String... arguments) {
        return Cli.in(home)
                .run(Stream.concat(Stream.of("explain"), Stream.of(arguments)).toArray(String[]::new));
    }

    @Test
    void theLegendHasTheGamesOwnWords() {
        assertThat(Cli.in(home)
                        .run("explain", "go", "--size", "5", "--moves", "A1 E5", "A2", "--step", "6")
                        .out())
                .contains(": : stones", "$  liberties")
                .doesNotContain("visited", "found");
    }
}
