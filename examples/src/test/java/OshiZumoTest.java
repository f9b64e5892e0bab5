import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.*;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.conformance.ConformanceTest;
import dev.plyboard.engine.conformance.Sampling;
import dev.plyboard.engine.rulebook.Book;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.textbook.CheckedMove;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OshiZumoTest {
    @Nested
    class Conforms extends ConformanceTest<OshiZumo> {
        @Override
        protected Sampling sampling() {
            return super.sampling().withGames(10);
        }
    }

    @Test
    void aBidIsSealedUntilBothAreMadeAndThenBothPay() {
        assertThat(after("7").seenBy(1).board()).isEqualTo(after("30").seenBy(1).board());
        assertThat(after("7 3").seenBy(1).board())
                .isEqualTo(new OshiZumo.Ring(Side.BLACK, Totals.of(43, 47), 1, 0, Totals.of(7, 3)));
    }

    @ParameterizedTest
    @CsvSource({
        "2 1 2 1 2 1 2 1, Black wins: pushed out",
        "50 1 0 1 0 48, White wins: pushed further",
        "50 49 0 1, 'Draw: no coins left, and the wrestler in the middle'"
    })
    void theSideInWhoseHalfHeEndsHasLost(String bids, String result) {
        assertThat(after(bids).outcome().map(new Narrator<>(new OshiZumo())::announce))
                .contains(result);
    }

    @Test
    void aSideBidsFromOneToAllItsCoinsOrNothingIfItHasNone() {
        assertThat(after("48 1").legalMoveTexts()).containsExactly("1", "2");
        assertThat(after("50 1").legalMoveTexts()).containsExactly("0");
        assertThat(CheckedMove.on(after("48 1"), "3").sentence()).endsWith("[coins]");
        assertThat(CheckedMove.on(after("48 1"), "0").sentence()).endsWith("[coins]");
    }

    @Test
    void theSearchBeatsRandomPlay() {
        assertThat(Duel.scoreAgainstRandom(new OshiZumo(), "computer:nodes=500", 6))
                .isGreaterThanOrEqualTo(0.7);
    }

    @Test
    void theRuleChapterAgreesWithTheRules() {
        assertThat(Book.of(new OshiZumo()).ruleIds()).contains("coins");
    }

    @Test
    void staysShort() throws IOException {
        assertThat(Files.readAllLines(Needs.checkout().resolve("examples/OshiZumo.java")))
                .hasSizeLessThanOrEqualTo(125);
    }

    private static Node<OshiZumo.Ring, Move> after(String bids) {
        return PositionText.read(new OshiZumo(), Choice.DEFAULTS, "start " + bids)
                .root()
                .lineEnd();
    }
}
