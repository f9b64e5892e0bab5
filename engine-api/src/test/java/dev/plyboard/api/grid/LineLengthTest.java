package dev.plyboard.api.grid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Side;
import dev.plyboard.api.cursor.Dice;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LineLengthTest {
    @ParameterizedTest
    @CsvSource({"1, 9", "3, 3", "7, 8", "15, 15", "31, 6", "62, 4", "63, 4", "70, 3"})
    void theLineThroughThePiecePutLastIsItsRunsBothWays(int width, int height) {
        Dice dice = new Dice(width);
        Grid<Side> grid = Grid.square(width, height);
        for (int put = 0; put < 3 * width * height; put++) {
            Point point = ((PointList) grid.points()).any(dice);
            Side side = dice.below(5) == 0 ? Side.WHITE : Side.BLACK;
            grid = grid.with(point, side);
            for (Direction axis : Stream.concat(
                            Direction.ALL.stream(), Stream.of(new Direction(1, 2), new Direction(2, 1)))
                    .toList()) {
                assertThat(grid.lineLength(point, axis, side))
                        .isEqualTo(grid.run(point, axis, side) + 1 + grid.run(point, axis.opposite(), side));
            }
        }
    }
}
