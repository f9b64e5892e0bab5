package dev.plyboard.go.rules;

import static dev.plyboard.go.Goban.blackToPlay;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.BadInputException;
import dev.plyboard.go.Goban;
import org.junit.jupiter.api.Test;

class CaptureGameTest {
    private static final String TWO_IN_ATARI = """
            O X . X O
            . . . . .
            """;

    @Test
    void theFirstCaptureWins() {
        assertThat(blackToPlay("capture", TWO_IN_ATARI).play("A1").verdict()).isEqualTo("Black wins: captured first");
    }

    @Test
    void theGoalMayBeSeveralStones() {
        assertThat(blackToPlay("capture captures=2", TWO_IN_ATARI)
                        .play("A1 C1 E1")
                        .verdict())
                .isEqualTo("Black wins: captured 2 stones first");
    }

    @Test
    void theGoalMayBeEveryOpposingStone() {
        assertThat(blackToPlay("capture captures=all", TWO_IN_ATARI)
                        .play("A1 pass E1")
                        .verdict())
                .isEqualTo("Black wins: captured every opposing stone");
        assertThat(Goban.start("capture captures=all size=3").play("B2").outcome())
                .isEmpty();
    }

    @Test
    void afterTwoPassesMoreCapturesWin() {
        Goban ended = blackToPlay("capture captures=5", TWO_IN_ATARI).play("A1 pass pass");
        assertThat(ended.verdict()).isEqualTo("Black wins: more captures (1 to 0)");
        assertThat(ended.scoring().awaitsAgreement(ended.board())).isFalse();
        assertThat(ended.margin(ended.scoring().propose(ended.board()))).isEqualTo("B+1");
    }

    @Test
    void aSuicideCanLoseTheGame() {
        Goban goban = blackToPlay("capture suicide=true", """
                X . O .
                O O . .
                """);
        assertThat(goban.play("B2").verdict()).isEqualTo("White wins: captured first");
    }

    @Test
    void thereIsNoKomi() {
        assertThat(Goban.game("capture").terms().komi()).isZero();
        assertThatThrownBy(() -> Goban.game("capture komi=3")).isInstanceOf(BadInputException.class);
    }
}
