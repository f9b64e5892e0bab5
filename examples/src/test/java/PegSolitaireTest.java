import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Violation;
import dev.plyboard.api.grid.*;
import dev.plyboard.engine.conformance.ConformanceTest;
import dev.plyboard.engine.cursor.RulesCursor;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.*;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PegSolitaireTest {
    private final PegSolitaire game = new PegSolitaire();

    @Nested
    class Conforms extends ConformanceTest<PegSolitaire> {}

    @Test
    void perftAgreesWithTheKnownCounts() {
        assertThat(IntStream.rangeClosed(1, 6).mapToLong(new RulesCursor<>(game, game.start())::perft))
                .containsExactly(4L, 12L, 60L, 400L, 2960L, 24_600L);
    }

    @ParameterizedTest
    @CsvSource({
        "d4d6, no-peg",
        "d3d4, not-a-jump",
        "c3e5, not-a-jump",
        "d3d5, nothing-to-jump",
        "c1c3, occupied",
        "c1a1, off-board"
    })
    void aRefusalNamesItsRule(String move, String rule) {
        assertThat(game.check(game.start(), PieceMove.parse(move).orElseThrow()))
                .map(Violation::rule)
                .contains(rule);
    }

    @Test
    void theResultIsAScore() {
        var three = withPegs("d2", "d3", "d5");
        assertThat(announce(three.play("d3d1"))).isEqualTo("Game over: 2 pegs are left (score 30)");
        assertThat(announce(three.play("d2d4").play("d4d6"))).isEqualTo("Solved: one peg is left (score 31)");
    }

    @Test
    void theComputerSolvesTheCross() {
        var node = withPegs("d3", "d4", "d5", "d6", "c5", "e5");
        var player = new Players().create(game, "computer:nodes=500", 1);
        while (!node.isOver()) {
            node = node.play(player.analyse(node, 1).best());
        }
        assertThat(node.briefResult()).contains("31");
    }

    private String announce(Node<GridBoard, PieceMove> end) {
        return new Narrator<>(game).announce(end.result().orElseThrow());
    }

    private Node<GridBoard, PieceMove> withPegs(String... holes) {
        var grid = game.start().grid().cleared();
        for (String hole : holes) {
            grid = grid.with(
                    Coordinates.STANDARD.parse(hole).orElseThrow(), game.start().toMove());
        }
        return new GameTree<>(game, GridBoard.of(grid, game.start().toMove())).root();
    }
}
