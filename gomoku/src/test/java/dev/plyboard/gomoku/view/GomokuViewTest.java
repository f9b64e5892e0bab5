package dev.plyboard.gomoku.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View.Counter;
import dev.plyboard.gomoku.Position;
import org.junit.jupiter.api.Test;

class GomokuViewTest {
    private static final String OVERLINE = """
            . . . . . .
            . . . . . .
            X X . X X X
            """;

    @Test
    void marksForbiddenPointsOnBlacksTurnInRenju() {
        assertThat(forbidden(Position.blackToPlay("renju", OVERLINE))).isEqualTo("c1");
        assertThat(forbidden(Position.whiteToPlay("renju", OVERLINE))).isEmpty();
        assertThat(forbidden(Position.blackToPlay("standard", OVERLINE))).isEmpty();
    }

    @Test
    void saysWhatSwap2AsksFor() {
        Position position = Position.start("freestyle opening=swap2").after("a1 b1 c1 place-two");
        assertThat(position.game().view(position.board()).counters())
                .extracting(Counter::value)
                .containsExactly("the second player places two stones");
    }

    private static String forbidden(Position position) {
        return Position.names(position.game().view(position.board()).places().stream()
                .filter(place -> place.marks().contains(Mark.FORBIDDEN))
                .map(Place::cell)
                .toList());
    }
}
