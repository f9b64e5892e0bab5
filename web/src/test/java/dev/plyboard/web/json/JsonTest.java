package dev.plyboard.web.json;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Side;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class JsonTest {
    @Test
    void aValueIsItsComponentsWithoutThoseThatAreAbsent() {
        assertThat(Json.write(View.Line.of(0, 1, 2, 3))).isEqualTo("{\"x1\":0.0,\"y1\":1.0,\"x2\":2.0,\"y2\":3.0}");
    }

    @Test
    void aSideIsItsIndexAndAConstantIsSpelledWithHyphens() {
        assertThat(Json.write(List.of(Optional.of(Side.SECOND), Place.Shape.DARK_SQUARE)))
                .isEqualTo("[1,\"dark-square\"]");
    }
}
