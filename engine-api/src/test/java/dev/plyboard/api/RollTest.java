package dev.plyboard.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class RollTest {
    @Test
    void theWaysOfAllThrowsAreAllTheOrders() {
        for (int dice = 0; dice <= 6; dice++) {
            assertThat(Roll.all(dice).stream()
                            .mapToInt(roll -> ((Roll) roll).ways())
                            .sum())
                    .isEqualTo((int) Math.pow(6, dice));
        }
        assertThat(Roll.all(2)).hasSize(21);
        assertThat(Roll.all(5)).hasSize(252).doesNotHaveDuplicates();
    }

    @Test
    void theOrderOfTheDiceMeansNothing() {
        assertThat(Roll.of(1, 3)).isEqualTo(Roll.of(3, 1)).hasToString("31");
        assertThat(Roll.of(2, 12)).hasToString("12+2");
    }

    @Test
    void tooManyThrowsAreRefused() {
        assertThatThrownBy(() -> Roll.all(12, 20)).hasMessageContaining("one by one");
    }
}
