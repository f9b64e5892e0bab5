package dev.plyboard.engine.clock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClockTest {
    @ParameterizedTest
    @ValueSource(strings = {"5m", "5m+3s", "10m+5x30s", "0s+1x10s", "1.5s+0.01s"})
    void aControlReadsBackAsWritten(String text) {
        assertThat(Clock.parse(text)).hasToString(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "soon", "5m+", "-3s", "0+0x30s"})
    void aControlWithNoTimeIsRefused(String text) {
        assertThatThrownBy(() -> Clock.parse(text)).hasMessageContaining("5m+3s");
    }

    @Test
    void anIncrementComesAfterTheMoveAndCannotSaveIt() {
        assertThat(Clock.parse("10s+3s").after(9_000)).contains(Clock.parse("4s+3s"));
        assertThat(Clock.parse("10s+3s").after(10_000)).isEmpty();
    }

    @Test
    void aPeriodIsLostOnlyWhenItIsUsedUp() {
        Clock clock = Clock.parse("10s+3x30s");
        assertThat(clock.after(39_999)).contains(Clock.parse("0+3x30s"));
        assertThat(clock.after(71_000)).contains(Clock.parse("0+1x30s"));
        assertThat(clock.after(100_000)).isEmpty();
    }

    @Test
    void aFaceRoundsUpToTheSecond() {
        assertThat(Clock.parse("297.2s+2x30s").face()).isEqualTo("4:58 + 2x30s");
    }
}
