package dev.plyboard.api.grid;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Side;
import dev.plyboard.api.cursor.Dice;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnyPointTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 20, 81})
    void eachPointIsPickedAboutAsOftenAsAnother(int count) {
        Grid<Side> empty = Grid.square(9, 9);
        PointList points = (PointList)
                empty.with(empty.points().subList(81 - count, 81), Side.BLACK).pointsOf(Side.BLACK);
        Dice dice = new Dice(1);
        Map<Point, Integer> picks = new HashMap<>();
        for (int pick = 0; pick < 1_000 * count; pick++) {
            picks.merge(points.any(dice), 1, Integer::sum);
        }
        assertThat(picks.keySet()).containsExactlyInAnyOrderElementsOf(points);
        assertThat(picks.values()).allSatisfy(times -> assertThat(times).isBetween(880, 1_120));
    }
}
