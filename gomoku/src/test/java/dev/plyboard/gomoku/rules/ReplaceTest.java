package dev.plyboard.gomoku.rules;

import static dev.plyboard.gomoku.Position.blackToPlay;
import static dev.plyboard.gomoku.Position.names;
import static dev.plyboard.gomoku.Position.start;
import static dev.plyboard.gomoku.Position.whiteToPlay;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.view.View.Counter;
import dev.plyboard.gomoku.Position;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReplaceTest {
    private final Position earned = blackToPlay("replace", """
            O O O O O . .
            . . . . . . O
            X X X X . O X
            """).after("e1");

    @Test
    void eachSideHasHalfThePointsAndBlackTheOddOne() {
        assertThat(stocks(start("replace"))).containsExactly("113", "112");
        assertThat(stocks(start("replace size=4"))).containsExactly("8", "8");
        assertThat(stocks(start("replace stones=20").after("h8"))).containsExactly("19", "20");
    }

    @Test
    void aFiveDoesNotWinButEarnsAReplacement() {
        assertThat(earned.result()).isEqualTo("ongoing");
        assertThat(earned.text()).isEqualTo("OOOOO../......O/XXXXXOX b replacing");
        assertThat(earned.legalMoves()).isEqualTo("xg2 xf1");
    }

    @Test
    void theLiftedStoneGoesBackToItsStockAndAReplacementNeverEarnsAnother() {
        assertThat(stocks(earned)).containsExactly("5", "3");
        assertThat(stocks(earned.after("xf1"))).containsExactly("4", "4");
        assertThat(earned.after("xf1").text()).isEqualTo("OOOOO../......O/XXXXXXX w");
    }

    @Test
    void anOrdinaryTurnTakesAnEmptyPointAndNoReplacement() {
        assertThat(earned.after("xf1").ruling("a1")).isEqualTo("occupied");
        assertThat(earned.after("xf1").ruling("xa1")).isEqualTo("malformed");
    }

    @Test
    void aReplacementIsOneClickOnTheStone() {
        assertThat(names(earned.move("xf1").path())).isEqualTo("f1");
    }

    @Test
    void mustReplace() {
        assertThat(earned.refusal("a2"))
                .isEqualTo("must-replace: Black has made a row and must replace an opposing stone, as with xg2");
        assertThat(names(earned.check("a2").orElseThrow().cells())).isEqualTo("g2 f1");
        assertThat(earned.ruling("xa2")).isEqualTo("must-replace");
        assertThat(earned.ruling("xa1")).isEqualTo("must-replace");
        assertThat(earned.ruling("xh1")).isEqualTo("off-board");
        assertThat(earned.refusal("x")).endsWith("type x and the stone to replace, such as xd2");
    }

    @Test
    void stonesInARowAreProtected() {
        assertThat(earned.refusal("b3")).as("as a click spells it").isEqualTo(earned.refusal("xb3"));
        assertThat(earned.refusal("xb3")).isEqualTo("protected: b3 is protected by its row (a3, b3, c3, d3, e3)");
    }

    @Test
    void noneIsProtectedWhenAllWouldBe() {
        Position position = whiteToPlay("replace", """
                X X X X X . .
                . . . . . . .
                O O . O O O .
                """).after("c1");
        assertThat(position.legalMoves()).isEqualTo("xa3 xb3 xc3 xd3 xe3");
        assertThat(position.ruling("xb3")).isEqualTo("legal");
    }

    @Test
    void theReplacementIsSkippedWithoutAnOpposingStone() {
        assertThat(blackToPlay("replace", "...../...../XXXX.").after("e1").text())
                .isEqualTo("...../...../XXXXX w");
    }

    @Test
    void theFirstToEmptyTheStockWinsByEitherKindOfMove() {
        String drawing = "X..../...../OOOO.";
        assertThat(whiteToPlay("replace stones=5", drawing).after("e1").result())
                .isEqualTo("White wins: no stones left in stock");
        assertThat(whiteToPlay("replace stones=6", drawing).after("e1 xa3").result())
                .isEqualTo("White wins: no stones left in stock");
        assertThat(start("replace stones=2").after("a1 b1 c1").result())
                .isEqualTo("Black wins: no stones left in stock");
    }

    @Test
    void aFullBoardIsADrawOnlyAfterTheReplacementThatItsLastStoneEarned() {
        Position full = blackToPlay("replace stones=15", """
                O X O X O
                O O X O O
                X X . X X
                """).after("c1");
        assertThat(full.result()).isEqualTo("ongoing");
        assertThat(full.after("xa2").result()).isEqualTo("Draw: the board is full");
    }

    private static List<String> stocks(Position position) {
        return position.game().view(position.board()).counters().stream()
                .filter(counter -> counter.name().equals("stock"))
                .map(Counter::value)
                .toList();
    }
}
