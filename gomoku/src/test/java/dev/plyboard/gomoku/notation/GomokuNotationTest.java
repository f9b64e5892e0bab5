package dev.plyboard.gomoku.notation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.grid.Point;
import dev.plyboard.gomoku.Position;
import dev.plyboard.gomoku.rules.Replacement;
import org.junit.jupiter.api.Test;

class GomokuNotationTest {
    private final Position wide = Position.start("replace size=26");

    @Test
    void columnsIncludeIAndRowsCountFromTheBottom() {
        assertThat(wide.move("i1")).isEqualTo(new Point(8, 0));
        assertThat(wide.move("z26")).isEqualTo(new Point(25, 25));
    }

    @Test
    void columnXIsNoReplacement() {
        assertThat(wide.move("x8")).isEqualTo(new Point(23, 7));
        assertThat(wide.move("xx8")).isEqualTo(new Replacement(new Point(23, 7)));
        assertThat(wide.move("x h8")).isEqualTo(new Replacement(new Point(7, 7)));
    }
}
