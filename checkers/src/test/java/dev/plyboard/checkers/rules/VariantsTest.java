package dev.plyboard.checkers.rules;

import static dev.plyboard.checkers.Situation.blackToPlay;
import static dev.plyboard.checkers.Situation.fen;
import static dev.plyboard.checkers.Situation.opening;
import static dev.plyboard.checkers.Situation.whiteToPlay;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.grid.Point;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One position for each rule on which the variants differ, and what each of them makes of it. */
class VariantsTest {
    @ParameterizedTest
    @CsvSource({"english, false", "russian, true", "brazilian, true", "pool, true"})
    void aManMayCaptureBackwards(String variant, boolean may) {
        var board = whiteToPlay(variant, """
                  .   .   .   .
                .   .   .   .
                  .   .   .   .
                .   .   w   .
                  .   b   .   .
                .   .   .   .
                  .   .   .   .
                .   .   .   .
                """);
        assertThat(board.moves()).hasSize(may ? 1 : 2);
    }

    @Test
    void anInternationalManMayToo() {
        assertThat(fen("international", "W:W23:B28").moves()).containsExactly("23x32");
    }

    @ParameterizedTest
    @CsvSource({"english, 1", "russian, 7", "brazilian, 7", "pool, 7"})
    void aKingMayFly(String variant, int moves) {
        assertThat(whiteToPlay(variant, """
                  b   .   .   .
                .   .   .   .
                  .   .   .   .
                .   .   .   .
                  .   .   .   .
                .   .   .   .
                  .   .   .   .
                W   .   .   .
                """).moves()).hasSize(moves);
    }

    @ParameterizedTest
    @CsvSource({"english, 2", "russian, 2", "pool, 2", "brazilian, 1"})
    void theLongerCaptureMayBeCompulsory(String variant, int moves) {
        assertThat(blackToPlay(variant, """
                  .   .   .   b
                .   .   .   w
                  b   .   .   .
                .   w   .   .
                  .   .   .   .
                .   .   w   .
                  .   .   .   .
                .   .   .   w
                """).moves()).hasSize(moves);
    }

    @ParameterizedTest
    @CsvSource({"russian, 'B:Wc5,e5,c3,e3:Bd6'", "brazilian, 'B:Wc5,e5,c3,e3:Bd6'", "italian, 'B:W14,15,22,23:BK11'"})
    void bothWaysRoundARingAreOneMove(String variant, String position) {
        var board = fen(variant, position);
        assertThat(board.moves()).hasSize(1);
        assertThat(board.read(board.moves().get(0)).path()).hasSize(5);
    }

    @Test
    void aMoveIsClickedFromSquareToSquare() {
        assertThat(opening("russian").read("c3-d4").path()).containsExactly(new Point(2, 2), new Point(3, 3));
    }

    @Test
    void positionsDifferByThePiecesAndByTheTurn() {
        Position position = fen("english", "B:W20:B1").board().position();
        assertThat(position)
                .isEqualTo(fen("english", "B:W20:B1").board().position())
                .isNotEqualTo(fen("english", "W:W20:B1").board().position())
                .isNotEqualTo(fen("english", "B:W20:B2").board().position())
                .doesNotHaveSameHashCodeAs(fen("english", "B:W20:B2").board().position());
    }
}
