import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.*;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.conformance.ConformanceTest;
import dev.plyboard.engine.conformance.Sampling;
import dev.plyboard.engine.rulebook.Book;
import dev.plyboard.engine.textbook.CheckedMove;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.util.*;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BackgammonTest {
    private static final Backgammon GAME = new Backgammon();

    @Nested
    class Conforms extends ConformanceTest<Backgammon> {
        @Override
        protected Sampling sampling() {
            return Sampling.USUAL.withGames(1);
        }
    }

    @ParameterizedTest
    @CsvFileSource(resources = "backgammon-perft.tsv", delimiter = '\t', numLinesToSkip = 1)
    void thePlaysOfARollAgreeWithTheKnownCounts(String position, int depth, int count) {
        assertThat(depth).isOne();
        assertThat(at(position).legalMoves()).hasSize(count);
        assertThat(PositionText.write(at(position))).isEqualTo(position);
    }

    @Test
    void theHigherOpeningDieStartsAndPlaysBoth() {
        assertThat(at("start").legalMoves()).hasSize(30);
        assertThat(PositionText.write(at("start 31"))).isEqualTo("4HPwATDgc/ABMA 31");
        assertThat(PositionText.write(at("start 13"))).isEqualTo("4HPwATDgc/ABMA 31 b");
        assertThat(CheckedMove.on(at("start"), "44").sentence()).endsWith("[impossible-roll]");
        assertThat(PositionText.write(at("start 31 8/5,6/5"))).isEqualTo("sGfwATDgc/ABMA b");
    }

    /** Each side's checkers are listed by its own points, with 25 for the bar. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            24 24 13 13 | 6 6  | 62 | 13/11 24/18            | 24/18,13/11
            24 24 13 13 | 6 6  | 62 | 24-18 , 13 / 11        | 24/18,13/11
            24 24       | 6 6  | 64 | 24/20/14               | 24/14
            24 24       | 6 6  | 64 | 18/14; 24/18           | 24/14
            24 24       | 7    | 64 | 24/14                  | 24/14
            24 24       | 7    | 64 | 24/18*/14              | 24/18*,18/14
            24 24       | 7 5 5 | 64 | 24/14                 | 24/18*,18/14
            8 8 6 6     | 20   | 33 | 6/3(2) 8/5 8/5         | 8/5*(2),6/3(2)
            25 6        | 6 6  | 31 | 6/5 Bar/22             | bar/22,6/5
            6 2         | 6 6  | 65 | 2/off 6/0              | 6/off,2/off
            8 2         | 6 6  | 62 | 8/off                  | 8/off
            6           | 6 6  | 61 | 6/off                  | 6/off
            25          | 6 6  | 66 | pass                   | pass
            """)
    void aPlayIsTypedAsPlayersWriteIt(String own, String other, int roll, String typed, String written) {
        assertThat(at(own, other, roll).play(typed).moveText(GAME.notation())).contains(written);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            24 13   | 6 6     | 53 | 24/19 13/10   | blocked
            24 13   | 6 6     | 53 | 24/19/16      | blocked
            24 13   | 6 6     | 53 | 13/8          | all-dice
            24 13   | 6 6     | 53 | pass          | all-dice
            24 13   | 6 6     | 53 | 13/9 24/21    | dice
            24 13   | 6 6     | 53 | 12/7 24/21    | no-checker
            24 13   | 6 6     | 53 | 13/18 24/21   | backwards
            25 13   | 6 6     | 53 | 13/5          | enter-first
            13 3    | 6 6     | 53 | 13/8 3/off    | not-home
            8       | 6 6     | 53 | 8/1           | dice
            6 6 3   | 6 6     | 53 | 3/off 3/off   | no-checker
            6 6 2   | 6 6     | 53 | 6/3 2/off     | dice
            24      | 12 12   | 65 | 24/19         | larger-die
            24      | 7 6     | 65 | 24/13         | ambiguous
            24 13   | 6 6     | 53 | 26/21         | malformed
            24 13   | 6 6     | 53 | ,             | malformed
            24 13   | 6 6     | 53 | 66            | no-roll
            """)
    void aRefusalNamesItsRule(String own, String other, int roll, String typed, String rule) {
        assertThat(CheckedMove.on(at(own, other, roll), typed).sentence()).endsWith("[" + rule + "]");
    }

    @ParameterizedTest
    @CsvSource({"14, 19, 1", "15, 18, 2", "15, 19, 3", "15, 25, 3"})
    void aGammonScoresTwoAndABackgammonThree(int left, int last, double points) {
        Outcome end = at("1", "6 ".repeat(left - 1) + last, 21)
                .play("1/off")
                .outcome()
                .orElseThrow();
        assertThat(end.winner()).contains(Side.FIRST);
        assertThat(end.scores()).containsExactly(points, 0.0);
    }

    @Test
    void theLastBoardKeepsTheNumbersThatItsMoveIsWrittenIn() {
        var before = at("1", "6 6", 21);
        assertThat(GAME.view(before.play("1/off").board()).labels())
                .isEqualTo(GAME.view(before.board()).labels());
    }

    @Test
    void noPartIsOfferedAfterWhichADieWouldBeLost() {
        // Only the checker on 13 can play a six, and after 13/12 it could not.
        assertThat(GAME.parts(at("24 13", "7 7 8 8 19 19", 61).board()).keySet())
                .map(Object::toString)
                .containsExactlyInAnyOrder("[W24-B1, W23-B2]", "[W13-B12, W7-B18]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"4HPwATDgc/ABM 31", "4HPwATDgc/ABMA 71", "////////////// 31", "AQAAAAAAAgAAAA", "AAAAAAAAAAAAAA"
            })
    void anImpossiblePositionIsRefused(String position) {
        assertThatThrownBy(() -> at(position)).isInstanceOf(BadInputException.class);
    }

    @Test
    void theComputerBeatsRandomPlay() {
        assertThat(Duel.scoreAgainstRandom(GAME, "computer:nodes=40", 2)).isOne();
    }

    @Test
    void theRuleChapterAgreesWithTheRules() {
        assertThat(Book.of(GAME).ruleIds()).contains("blocked", "all-dice", "larger-die", "not-home");
    }

    @Test
    void staysShort() throws IOException {
        assertThat(Files.readAllLines(Needs.checkout().resolve("examples/Backgammon.java")))
                .hasSizeLessThanOrEqualTo(559);
    }

    private static Node<Backgammon.Race, Move> at(String own, String other, int roll) {
        var race = new Backgammon.Race(Side.FIRST, checkers(own), checkers(other), List.of(), List.of(), true);
        return at(GAME.writePosition(race) + " " + roll);
    }

    private static Backgammon.Checkers checkers(String points) {
        List<Integer> counts = new ArrayList<>(Collections.nCopies(26, 0));
        for (String point : points.split(" ", -1)) {
            counts.set(Integer.parseInt(point), counts.get(Integer.parseInt(point)) + 1);
        }
        return new Backgammon.Checkers(counts);
    }

    private static Node<Backgammon.Race, Move> at(String position) {
        return PositionText.read(GAME, Choice.DEFAULTS, position).root().lineEnd();
    }
}
