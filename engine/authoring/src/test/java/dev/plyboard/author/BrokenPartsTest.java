package dev.plyboard.author;

import static dev.plyboard.author.Findings.caught;
import static dev.plyboard.engine.conformance.Requirement.PATHS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Cell;
import dev.plyboard.api.capability.Stepwise;
import dev.plyboard.engine.conformance.Conformance;
import dev.plyboard.testing.Lamps;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class BrokenPartsTest {
    private static final Cell A = Cell.named("a");

    /** The lamps, with other parts to begin with. */
    private static class Changed extends Lamps implements Stepwise<Lamps.Lit, Lamps.Pair> {
        private final Consumer<Map<List<Cell>, Lit>> change;

        Changed(Consumer<Map<List<Cell>, Lit>> change) {
            this.change = change;
        }

        @Override
        public Map<List<Cell>, Lit> parts(Lit lit) {
            Map<List<Cell>, Lit> parts = super.parts(lit);
            if (lit.lamps().isEmpty()) {
                change.accept(parts);
            }
            return parts;
        }
    }

    @Test
    void partsMayComeInAnyOrder() {
        Lamps game = new Lamps();
        assertThat(Conformance.check(game, game.settings(), Findings.PATIENT).failure())
                .isEmpty();
    }

    @Test
    void aMoveThatNoPartsGive() {
        caught(new Changed(parts -> parts.keySet().retainAll(List.of(List.of(A)))), PATHS, "no parts add up to bc");
    }

    @Test
    void partsThatGiveNoLegalMove() {
        caught(new Changed(parts -> parts.put(List.of(A), new Lamps.Lit(List.of("a", "a")))), PATHS, "no legal move");
    }

    @Test
    void aPartThatBeginsAnother() {
        caught(
                new Changed(parts -> parts.put(List.of(A, A), new Lamps.Lit(List.of("a")))),
                PATHS,
                "begins with another");
    }

    @Test
    void aPartOutsideTheView() {
        caught(
                new Changed(parts -> parts.put(List.of(Cell.named("z")), new Lamps.Lit(List.of("a")))),
                PATHS,
                "cannot be clicked");
    }
}
