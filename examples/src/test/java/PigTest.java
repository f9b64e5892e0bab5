import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.*;
import dev.plyboard.engine.conformance.ConformanceTest;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;

class PigTest {
    @Nested
    class Conforms extends ConformanceTest<Pig> {}

    @Test
    void holdingBanksTheStakeAndAOneLosesIt() {
        Pig.Turn turn = after("roll 4 roll 6 hold roll 5 roll 1").board();
        assertThat(turn.banked()).isEqualTo(Totals.of(10, 0));
        assertThat(turn.stake()).isZero();
        assertThat(turn.toMove()).isEqualTo(Side.FIRST);
    }

    @Test
    void aTurnBeginsWithARoll() {
        assertThat(after("roll 1").legalMoveTexts()).containsExactly("roll");
        assertThat(after("roll").legalMoveTexts()).containsExactly("1", "2", "3", "4", "5", "6");
        assertThat(after("roll").check(Roll.of(7))).map(Violation::rule).contains("impossible-roll");
    }

    @Test
    void aHundredMustBeBankedToWin() {
        var risking = after("roll 5 ".repeat(20));
        assertThat(risking.outcome()).isEmpty();
        assertThat(risking.play("hold").outcome().map(new Narrator<>(new Pig())::announce))
                .contains("Black wins: 100 banked (100 to 0)");
    }

    @Test
    void theSearchBeatsRandomPlay() {
        assertThat(Duel.scoreAgainstRandom(new Pig(), "mcts:nodes=20", 10)).isGreaterThanOrEqualTo(0.7);
    }

    private static Node<Pig.Turn, Move> after(String moves) {
        var node = new GameTree<>(new Pig()).root();
        for (String move : moves.strip().split(" ", -1)) {
            node = node.play(move);
        }
        return node;
    }
}
