import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.*;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.conformance.Conformance;
import dev.plyboard.engine.conformance.Sampling;
import dev.plyboard.engine.rulebook.Book;
import dev.plyboard.engine.textbook.CheckedMove;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.engine.tree.Step;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LiarsDiceTest {
    @ParameterizedTest
    @ValueSource(strings = {"2", "3"})
    void conforms(String players) {
        Sampling one = Sampling.USUAL.withGames(1).withPatience(Duration.ofMinutes(2));
        assertThat(Conformance.check(new LiarsDice(), Settings.of("standard").with("players", players), one)
                        .failure())
                .isEmpty();
    }

    @Test
    void eachSeatSeesItsOwnDiceAndThoseOfTheLastRound() {
        var node = at("start 65421 44332 3x4 5x4 liar 6611 55432");
        assertThat(PositionText.write(node.seenBy(1))).isEqualTo("?????/6611 65421/44332:5x4 2");
        assertThat(PositionText.write(node.seenBy(Hidden.SPECTATOR))).isEqualTo("?????/???? 65421/44332:5x4 2");
    }

    @ParameterizedTest
    @CsvSource({
        "4x4, ...../.... 65421/44332:4x4 2",
        "5x4, ..../..... 65421/44332:5x4 1",
        "2x1, ..../..... 65421/44332:2x1 1"
    })
    void onesAreWildAndTheLoserOfAChallengeOpensWithADieLess(String bid, String after) {
        assertThat(PositionText.write(at("65421/44332:" + bid + " / 2").play("liar")))
                .isEqualTo(after);
    }

    @Test
    void onesNeedHalfAsManyAndTheFaceAfterThemMoreThanTwiceAsMany() {
        assertThat(at("654/321:3x5 / 1").legalMoveTexts())
                .startsWith("liar", "3x6", "4x2", "4x3", "4x4", "4x5", "4x6", "2x1", "5x2");
    }

    @Test
    void theFirstOutIsLast() {
        var twoLeft = at("6/5/4:3x6 // 3").play("liar");
        assertThat(PositionText.write(twoLeft)).isEqualTo(".//. 6/5/4:3x6 3 2");
        var end = twoLeft.play("2").play("3").play("1x2").play("liar");
        assertThat(end.result().orElseThrow().places(3)).containsExactly(2, 3, 1);
    }

    @Test
    void whenOneOfThreeResignsTheOthersRollAgainAndNoDieIsShown() {
        assertThat(PositionText.write(at("66/55/44:3x6 // 3").after(new Step.Resignation<>(Side.SECOND))))
                .isEqualTo("..//.. // 3 2");
    }

    @ParameterizedTest
    @CsvSource({
        "65/43 / 1, liar, opening",
        "65/43 / 1, 1x1, opening",
        "65/43:2x4 / 1, 2x3, too-low",
        "65/43:2x4 / 1, 5x2, too-many",
        "65/43:2x4 / 1, 66, no-roll",
        "../.. / 1, 654, impossible-roll",
        "65/43 / 1, 2x7, malformed"
    })
    void aRefusalNamesItsRule(String position, String move, String rule) {
        assertThat(CheckedMove.on(at(position), move).sentence()).endsWith("[" + rule + "]");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"654321/1 / 1", "65/43 / 3", "65/..:1x2 / 2", "65/.. / 1", "6//5 // 1", "6//5 // 2 2", "65/43"})
    void anImpossiblePositionIsRefused(String position) {
        assertThatThrownBy(() -> at(position)).isInstanceOf(BadInputException.class);
    }

    @Test
    void theSearchBeatsRandomPlay() {
        assertThat(Duel.scoreAgainstRandom(new LiarsDice(), "computer:nodes=120", 5))
                .isGreaterThanOrEqualTo(0.7);
    }

    @Test
    void theRuleChapterAgreesWithTheRules() {
        assertThat(Book.of(new LiarsDice()).ruleIds()).contains("too-low", "too-many", "opening");
    }

    @Test
    void staysShort() throws IOException {
        assertThat(Files.readAllLines(Needs.checkout().resolve("examples/LiarsDice.java")))
                .hasSizeLessThanOrEqualTo(273);
    }

    private static Node<LiarsDice.Cups, Move> at(String position) {
        return PositionText.read(new LiarsDice(), Choice.DEFAULTS, position)
                .root()
                .lineEnd();
    }
}
