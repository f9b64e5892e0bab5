package dev.plyboard.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.grid.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OptionTest {
    private static final Option<Size> SIZE = Size.option(3, 26, 15);
    private static final Option<Double> KOMI = Option.decimal("komi", "Points for White", -100, 100);

    @Test
    void aLongTextIsNotQuotedWhole() {
        assertThatThrownBy(() -> SIZE.read("9".repeat(3000))).message().hasSizeLessThan(200);
    }

    @Test
    void aGivenValueOutranksTheDefault() {
        assertThat(Settings.of("any").get(SIZE)).isEqualTo(new Size(15, 15));
        assertThat(Settings.of("any").with("size", " １６X9 ").get(SIZE)).isEqualTo(new Size(16, 9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2", "27", "3x27", "x", "", "9x", "99999999999"})
    void aBadSizeIsRefusedWithTheAllowedOnes(String text) {
        assertThatThrownBy(() -> SIZE.read(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("from 3 to 26");
    }

    @Test
    void aDecimalMayHaveAComma() {
        assertThat(KOMI.read("-6,5")).isEqualTo(-6.5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"NaN", "Infinity", "1e3", "101", "7.5d"})
    void onlyPlainNumbersInRangeAreDecimals(String text) {
        assertThatThrownBy(() -> KOMI.read(text)).hasMessageStartingWith("komi must be a number from -100 to 100");
    }

    @Test
    void aChoiceListsItsValues() {
        assertThat(Option.flag("suicide", "").read("TRUE")).isTrue();
        assertThatThrownBy(() -> Option.flag("suicide", "").read("maybe"))
                .hasMessage("suicide must be one of true, false, not 'maybe'");
    }
}
