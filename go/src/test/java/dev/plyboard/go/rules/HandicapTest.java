package dev.plyboard.go.rules;

import static dev.plyboard.go.Goban.points;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Point;
import dev.plyboard.go.Goban;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HandicapTest {
    @ParameterizedTest
    @CsvSource({
        "19,2,D4 Q16",
        "19,3,D4 Q16 D16",
        "19,4,D4 Q16 D16 Q4",
        "19,5,D4 Q16 D16 Q4 K10",
        "19,6,D4 Q16 D16 Q4 D10 Q10",
        "19,7,D4 Q16 D16 Q4 D10 Q10 K10",
        "19,8,D4 Q16 D16 Q4 D10 Q10 K4 K16",
        "19,9,D4 Q16 D16 Q4 D10 Q10 K4 K16 K10",
        "13,2,D4 K10",
        "12,2,C3 K10",
        "7,4,C3 E5 C5 E3",
        "13x9,5,C3 L7 C7 L3 G5"
    })
    void fixedStonesStandOnTheStarPointsAndWhiteStarts(String size, int stones, String where) {
        GoBoard board = Goban.start("size=" + size + " handicap=" + stones).board();
        assertThat(board.grid().pointsOf(Side.BLACK)).containsExactlyInAnyOrderElementsOf(points(where));
        assertThat(board.toMove()).isEqualTo(Side.WHITE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"handicap=0", "handicap=1", "handicap=1 placement=free", "handicap=5 placement=given"})
    void noStoneIsPlacedBelowTwoOrWhenTheyAreGiven(String settings) {
        assertThat(Goban.start("size=3 " + settings).position()).isEqualTo(".../.../... b");
    }

    @Test
    void freeStonesAreMovesInARow() {
        Goban start = Goban.start("size=3 handicap=3 placement=free");
        assertThat(start.play("A1 B2").position()).isEqualTo(".../.X./X.. b handicap=1");
        assertThat(start.play("A1 B2 C3 C1").position()).isEqualTo("..X/.X./X.O b");
        assertThat(start.play("A1 pass").position()).isEqualTo(".../.../X.. w passes=1");
    }

    @Test
    void placingEndsOnceWhiteIsGivenAStoneOrTheTurn() {
        GoBoard start = Goban.start("size=3 handicap=3 placement=free").board();
        assertThat(start.withTurn(Side.BLACK).handicapToPlace()).isEqualTo(3);
        assertThat(start.withTurn(Side.WHITE).handicapToPlace()).isZero();
        assertThat(start.withStones(start.grid().with(new Point(0, 0), Side.WHITE))
                        .handicapToPlace())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "19,fixed,9",
        "9,fixed,9",
        "10,fixed,4",
        "9x10,fixed,4",
        "10x9,fixed,4",
        "7,fixed,4",
        "6x19,fixed,1",
        "3,free,8"
    })
    void aHandicapTooLargeForTheBoardIsRefusedWithTheLimit(String size, String placement, int most) {
        String settings = "size=" + size + " placement=" + placement + " handicap=";
        assertThat(Goban.game(settings + most).terms().handicap().stones()).isEqualTo(most);
        assertThatThrownBy(() -> Goban.game(settings + (most + 1)))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("handicap must be from 0 to " + most + " on a ");
    }
}
