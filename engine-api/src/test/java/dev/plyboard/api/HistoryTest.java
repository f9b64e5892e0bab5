package dev.plyboard.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class HistoryTest {
    /** Every three neighbouring values share a hash. */
    private record Clashing(int value) {
        @Override
        public int hashCode() {
            return value / 3;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Clashing that && value == that.value;
        }
    }

    @Property(seed = "1", tries = 100)
    void answersAsAListWould(@ForAll List<@IntRange(max = 60) Integer> values) {
        List<Clashing> positions = values.stream().map(Clashing::new).toList();
        History<Clashing> history = History.empty();
        for (Clashing position : positions) {
            history = history.plus(position);
        }
        assertThat(history.toList()).isEqualTo(positions);
        for (int value = 0; value <= 60; value++) {
            Clashing position = new Clashing(value);
            assertThat(history.count(position)).isEqualTo(Collections.frequency(positions, position));
            assertThat(history.lastIndexOf(position)).isEqualTo(positions.lastIndexOf(position));
        }
    }

    @Test
    void branchesDoNotSeeEachOther() {
        History<String> trunk = History.of("start");
        History<String> left = trunk.plus("left");
        assertThat(trunk.plus("right").count("left")).isZero();
        assertThat(left.toList()).containsExactly("start", "left");
        assertThat(trunk.size()).isEqualTo(1);
    }

    @Test
    void longHistoriesCompareWithoutRecursion() {
        History<Integer> one = History.of(-1);
        History<Integer> same = History.of(-1);
        History<Integer> other = History.of(-2);
        for (int i = 0; i < 50_000; i++) {
            one = one.plus(i);
            same = same.plus(i);
            other = other.plus(i);
        }
        assertThat(one).isEqualTo(same).hasSameHashCodeAs(same).isNotEqualTo(other);
    }
}
