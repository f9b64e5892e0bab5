package dev.plyboard.engine.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.Roll;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.testing.DiceRace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RollsTest {
    private static final List<Integer> BOTH = List.of(0, 1);
    private static final List<Seat> PEOPLE =
            Collections.nCopies(2, new Seat(Seat.Kind.PERSON, null, Clock.read("1m+1s")));
    private final DiceRace game = new DiceRace();

    @Test
    void theTableRollsAndNobodyElse() {
        var table = table(Policy.PRACTICE, 1);
        assertThat(table.current().isRoll()).isTrue();
        assertThatThrownBy(() -> table.play(BOTH, Roll.of(6, 6)))
                .isInstanceOf(IllegalMoveException.class)
                .hasMessageContaining("no-roll");
        assertThatThrownBy(() -> table.at(table.current().tree().root()).play(BOTH, Roll.of(6, 6)))
                .hasMessageContaining("nobody chooses");
        assertThat(table.current().ply()).isEqualTo(1);
    }

    @Test
    void aRollEarnsNoIncrement() {
        var table = table(Policy.PRACTICE, 1);
        table.play(BOTH, DiceRace.STEP);
        assertThat(table.seats()).map(seat -> seat.clock().main()).containsExactly(61_000L, 60_000L);
    }

    @Test
    void noUndoAndNoOtherMoveBringsAnotherRoll() {
        for (int seed = 0; seed < 20; seed++) {
            for (Policy policy : List.of(Policy.PRACTICE, Policy.CASUAL, Policy.RIVALS)) {
                var table = table(policy, seed);
                List<Roll> first = rollsAfter(table, DiceRace.STEP);
                for (int move = 0; move < first.size(); move++) {
                    table.undo(BOTH);
                }
                assertThat(table.current().ply()).isEqualTo(1);
                assertThatThrownBy(() -> table.undo(BOTH)).hasMessageContaining("nothing to undo");
                assertThat(rollsAfter(table, DiceRace.RUN)).isEqualTo(first);
            }
        }
    }

    @Test
    void theKeyAloneDecides() {
        assertThat(rollsAfter(table(Policy.CASUAL, 7), DiceRace.STEP))
                .isEqualTo(rollsAfter(table(Policy.CASUAL, 7), DiceRace.STEP))
                .isNotEqualTo(rollsAfter(table(Policy.CASUAL, 8), DiceRace.STEP));
    }

    @Test
    void manyRollsFitTheirWeights() {
        Map<Move, Integer> counts = new HashMap<>();
        int rolls = 0;
        for (int seed = 0; seed < 720; seed++) {
            var table = table(Policy.CASUAL, seed);
            for (int move = 0; move < 25; move++, rolls++) {
                counts.merge(table.current().board().dice(), 1, Integer::sum);
                table.play(BOTH, DiceRace.STEP);
            }
        }
        double chiSquared = 0;
        for (Move roll : Roll.all(2)) {
            List<Integer> faces = ((Roll) roll).faces();
            double expected = rolls * (faces.get(0).equals(faces.get(1)) ? 1 : 2) / 36.0;
            chiSquared += Math.pow(counts.getOrDefault(roll, 0) - expected, 2) / expected;
        }
        // With 20 degrees of freedom, fair dice stay between these 998 times in 1000.
        assertThat(chiSquared).isBetween(5.92, 45.31);
    }

    @Test
    void rulesThatOnlyEverRollEndWithNoResult() {
        var endless = new DiceRace() {
            @Override
            public Track play(Track track, Move move) {
                return track;
            }
        };
        var table = new Table<>(new GameTree<>(endless).root(), Policy.CASUAL, PEOPLE, new Rolls("key"));
        assertThat(table.failure()).get().asString().contains("rolls in a row");
    }

    private static List<Roll> rollsAfter(Table<DiceRace.Track, Move> table, Move move) {
        List<Roll> rolls = new ArrayList<>();
        for (int turn = 0; turn < 4; turn++) {
            table.play(BOTH, move);
            rolls.add(table.current().board().dice());
        }
        return rolls;
    }

    private Table<DiceRace.Track, Move> table(Policy policy, long seed) {
        return new Table<>(new GameTree<>(game).root(), policy, PEOPLE, Rolls.of(game, new Dice(seed)));
    }
}
