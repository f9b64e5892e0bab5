package dev.plyboard.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class RankingTest {
    @Test
    void aWinAndADrawAreRankings() {
        assertThat(Outcome.win(Side.SECOND, "x").places(3)).containsExactly(2, 1, 2);
        assertThat(Outcome.draw("x").places(2)).containsExactly(1, 1);
    }

    @Test
    void thoseLeftOutOfAnOrderShareTheLastPlaces() {
        assertThat(Outcome.ranked(List.of(Side.THIRD, Side.FIRST), "x").places(4))
                .containsExactly(2, 3, 1, 3);
    }

    @Test
    void equalScoresShareAPlace() {
        Outcome outcome = Outcome.byScore("x", 5, 9, 9, 1, 5, 0);
        assertThat(outcome.places(6)).containsExactly(3, 1, 1, 5, 3, 6);
        assertThat(outcome.winner()).isEmpty();
    }

    @Test
    void whoeverLeftFirstIsLastWhateverTheScores() {
        Outcome outcome = Outcome.byScore("x", 1, 2, 3, 4).withLosers(List.of(Side.THIRD, Side.SECOND));
        assertThat(outcome.places(4)).containsExactly(2, 3, 4, 1);
    }

    @Test
    void aLoneScoreBeatsNobody() {
        assertThat(Outcome.byScore("x", 27).winner()).isEmpty();
        assertThat(Outcome.byScore("x", 27).scores()).containsExactly(27.0);
    }
}
