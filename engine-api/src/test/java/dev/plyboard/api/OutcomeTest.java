package dev.plyboard.api;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class OutcomeTest {
    @Test
    void aLeadOfZeroIsADrawWhicheverItsSign() {
        assertThat(Outcome.byScore("lead", 0.0, -0.0).winner()).isEmpty();
        assertThat(Outcome.byScore("lead", -0.5, 0.5).winner()).contains(Side.SECOND);
    }
}
