package dev.plyboard.cli.rulebook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.Cli;
import dev.plyboard.testing.Needs;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuleBookTest {

    @TempDir
    Path home;

    @Test
    void aVariantGetsItsOwnRules() {
        assertThat(Cli.in(home).run("rules", "gomoku", "--variant", "renju").out())
                .contains("[double-three] is enforced by Fouls.doubleThree (Fouls.java:")
                .doesNotContain("protected");
        assertThat(Cli.in(home).run("rules", "gomoku", "--json").json().get("rules"))
                .map(rule -> rule.asText())
                .containsExactly("occupied", "off-board", "malformed", "game-over");
    }

    @Test
    void oneRuleComesWithItsCode() {
        assertThat(Cli.in(home).run("rules", "go", "KO").out())
                .contains("== Ko ==", "Optional<Violation> ko(")
                .doesNotContain("== Suicide ==");
        Cli.Result unknown = Cli.in(home).run("rules", "go", "suiside");
        assertThat(unknown.exit()).isEqualTo(2);
        assertThat(unknown.err()).contains("did you mean 'suicide'?");
    }

    @Test
    void aPluginWithoutABookShowsItsCommentAndCode() {
        String file = Needs.checkout().resolve("examples/TicTacToe.java").toString();
        assertThat(Cli.in(home)
                        .run("rules", "tic-tac-toe", "--source", "--plugin", file)
                        .out())
                .containsSubsequence(
                        "Three in a row wins", "9 moves", "TicTacToe.outcome (TicTacToe.java:", "winByRow(3)");
    }

    @Test
    void aRefusalNamesACommandThatPrintsItsRule() {
        for (Cli.Result refused : List.of(
                Cli.in(home).run("show", "go", "--variant", "japanese", "--moves", "A1 A1"),
                Cli.in(home).run("explain", "kalah", "8"),
                Cli.in(home).run("explain", "tic-tac-toe", "--moves", "a1", "a1", "--brief"),
                Cli.in(home).typing("9-18").run("play", "checkers"))) {
            String said = refused.out() + refused.err();
            String rule = said.replaceFirst("(?s).*?[Rr]efused: [^\\[]*(\\[[a-z-]+]).*", "$1");
            String command = said.replaceFirst("(?s).*Read the rule: plyboard ([^\\n]*).*", "$1");
            assertThat(Cli.in(home).run(command.split(" ")).out()).as(said).contains(rule + " is enforced by");
        }
    }
}
