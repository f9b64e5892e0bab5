import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Pass;
import dev.plyboard.api.Side;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import java.util.List;
import org.junit.jupiter.api.Test;

class ExampleRulesTest {
    @Test
    void aFullColumnIsExplained() {
        assertThatThrownBy(() -> at(new ConnectFour(), "start 4 4 4 4 4 4 4")).hasMessageEndingWith("column 4 is full");
    }

    @Test
    void reversiOpensAsOthelloDoesAndForcesAPass() {
        assertThat(at(new Reversi(), "start").legalMoves())
                .map(Move::toString)
                .containsExactlyInAnyOrder("d3", "c4", "f5", "e6");
        String blocked = "XO....../......../......../......../......../......../......../........ w";
        assertThat(at(new Reversi(), blocked).legalMoves()).containsExactly(Pass.PASS);
        assertThat(result(at(new Reversi(), blocked).play("pass").play("c8")))
                .isEqualTo("Black wins: more discs (3 to 0)");
    }

    @Test
    void aSwapInHexMirrorsTheFirstStoneOnce() {
        var swapped = at(new Hex(), ".../.../.X. w").play("swap");
        assertThat(PositionText.write(swapped)).isEqualTo(".../O../... b");
        assertThat(swapped.play("c3").legalMoves()).map(Move::toString).doesNotContain("swap");
    }

    @Test
    void hexagonsTouchAlongOneDiagonalOnly() {
        assertThat(result(at(new Hex(), "..X/OX./XO. w"))).isEqualTo("Red wins: a chain from edge to edge");
        assertThat(at(new Hex(), "X../OX./.OX w").outcome()).isEmpty();
        assertThat(result(at(new Hex(), "XX./OOO/X.. b"))).startsWith("Blue wins");
    }

    @Test
    void kalahGivesAnotherTurnForALastSeedInTheStore() {
        assertThat(at(new Kalah(), "start 3").board())
                .isEqualTo(new Kalah.Ring(List.of(4, 4, 0, 5, 5, 5, 1, 4, 4, 4, 4, 4, 4, 0), Side.FIRST));
    }

    @Test
    void kalahSkipsTheOpposingStoreAndCapturesFromAnEmptyHouse() {
        var ring = new Kalah.Ring(List.of(0, 1, 0, 0, 0, 8, 0, 1, 1, 1, 1, 1, 3, 0), Side.FIRST);
        assertThat(new Kalah().play(ring, new Kalah.Pit(5)))
                .isEqualTo(new Kalah.Ring(List.of(0, 1, 0, 0, 0, 0, 6, 2, 2, 2, 2, 2, 0, 0), Side.SECOND));
    }

    @Test
    void nimGoesRoundTheTable() {
        Nim nim = new Nim();
        var three = PositionText.read(nim, Choice.of(nim.settings().with("players", "3")), "start d2 c1 b1 a1 d1");
        assertThat(result(three.root().lineEnd())).isEqualTo("Blue wins: took the last match");
    }

    private static <B extends Board, M extends Move> Node<B, M> at(Game<B, M> game, String position) {
        return PositionText.read(game, Choice.DEFAULTS, position).root().lineEnd();
    }

    private static String result(Node<?, ?> node) {
        return new Narrator<>(node.game()).announce(node.outcome().orElseThrow());
    }
}
