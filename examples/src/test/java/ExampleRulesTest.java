import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.History;
import dev.plyboard.api.Move;
import dev.plyboard.api.Pass;
import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Coordinates;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import java.util.List;
import java.util.stream.Stream;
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

    @Test
    void aMillRemovesAManThatIsInNoMill() {
        var closing = at(new NineMensMorris(), "start a1 c5 d1 d5 b2 e5xb2 b2 g7");
        assertThat(closing.legalMoves()).map(Move::toString).contains("g1xg7").doesNotContain("g1", "g1xc5");
        assertThat(closing.play("g1xg7").board().capturedBy(Side.WHITE)).isEqualTo(1);
        assertThatThrownBy(() -> closing.play("g1"))
                .hasMessageEndingWith("g1 is only the start of a move, such as g1xg7");
        assertThatThrownBy(() -> closing.play("a1")).hasMessageEndingWith("a1 is not a legal move here");
    }

    @Test
    void aManInAMillIsRemovedWhenAllAre() {
        assertThat(at(new NineMensMorris(), "start a1 c5 d1 d5 b2 e5xb2")
                        .play("g1xd5")
                        .board()
                        .capturedBy(Side.WHITE))
                .isEqualTo(1);
    }

    @Test
    void menStepAlongTheLinesUntilThreeAreLeft() {
        NineMensMorris morris = new NineMensMorris();
        assertThat(morris.legalMoves(allPlaced("a1 a7 g1 g7", "c3 c5 e5 e3")))
                .map(Move::toString)
                .containsExactlyInAnyOrder("a1-a4", "a1-d1", "a7-a4", "a7-d7", "g1-d1", "g1-g4", "g7-d7", "g7-g4");
        assertThat(morris.legalMoves(allPlaced("a1 b4 g7", "c3 c5 e5 e3"))).hasSize(3 * 17);
    }

    @Test
    void aSideWithTwoMenOrNoMoveLoses() {
        NineMensMorris morris = new NineMensMorris();
        assertThat(morris.outcome(allPlaced("a1 a7", "c3 c5 e5")).orElseThrow().winner())
                .contains(Side.BLACK);
        assertThat(morris.outcome(allPlaced("a1 a7 g1 g7", "a4 d1 d7 g4"))
                        .orElseThrow()
                        .winner())
                .contains(Side.BLACK);
        assertThat(morris.outcome(allPlaced("a1 a7 g1 g7", "a4 d1 d7 f4"))).isEmpty();
    }

    private static NineMensMorris.Position allPlaced(String white, String black) {
        Grid<Side> men = new NineMensMorris()
                .start()
                .men()
                .with(points(white), Side.WHITE)
                .with(points(black), Side.BLACK);
        return new NineMensMorris.Position(men, Side.WHITE, 18, History.empty());
    }

    private static List<Point> points(String names) {
        return Stream.of(names.split(" "))
                .map(name -> Coordinates.STANDARD.parse(name).orElseThrow())
                .toList();
    }

    private static <B extends Board, M extends Move> Node<B, M> at(Game<B, M> game, String position) {
        return PositionText.read(game, Choice.DEFAULTS, position).root().lineEnd();
    }

    private static String result(Node<?, ?> node) {
        return new Narrator<>(node.game()).announce(node.outcome().orElseThrow());
    }
}
