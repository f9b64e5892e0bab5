package dev.plyboard.go.rules;

import static dev.plyboard.go.Goban.blackToPlay;
import static dev.plyboard.go.Goban.point;
import static dev.plyboard.go.Goban.points;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Pass;
import dev.plyboard.api.Prisoners;
import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Diagram;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.go.Goban;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CaptureTest {
    @Test
    void aGroupIsJoinedAlongLinesAndCountsASharedLibertyOnce() {
        Grid<Side> grid = Diagram.read("""
                . . . X
                X X O .
                . X . .
                """);
        assertThat(Group.at(point("B1"), grid)).isEqualTo(new Group(points("A2 B2 B1"), points("A3 B3 A1 C1")));
        assertThat(Group.allOn(grid))
                .extracting(Group::stones)
                .containsExactly(points("D3"), points("A2 B2 B1"), points("C2"));
    }

    @Test
    void aGroupWithoutLibertiesLeavesTheBoardWhole() {
        Goban after = blackToPlay("""
                O O X .
                O X . .
                . . O .
                """).play("A1").looksLike("""
                . . X .
                . X . .
                X . O .
                """);
        assertThat(after.board().captures()).isEqualTo(new Prisoners(3, 0));
        assertThat(after.board().toMove()).isEqualTo(Side.WHITE);
    }

    @Test
    void capturingComesBeforeSuicide() {
        Goban after = blackToPlay("""
                . O X
                O X .
                X . .
                """).play("A3").looksLike("""
                X . X
                . X .
                X . .
                """);
        assertThat(after.board().ko()).isEmpty();
    }

    @Test
    void aStoneNeedsAnEmptyPointOfTheBoard() {
        Goban goban = blackToPlay("""
                . O .
                X . .
                """);
        assertThat(goban.refusal("B2")).isEqualTo("occupied: White has a stone on B2");
        assertThat(goban.refusal("A1")).isEqualTo("occupied: Black has a stone on A1");
        assertThat(goban.refusal("A3")).isEqualTo("off-board: A3 is off the 3x2 board");
        assertThat(goban.go().rules().legalMoves(goban.board()))
                .containsExactly(point("A2"), point("C2"), point("B1"), point("C1"), Pass.PASS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"chinese", "new-zealand", "tromp-taylor", "japanese suicide=true"})
    void aSingleStoneMayNeverBeSuicide(String settings) {
        Goban goban = blackToPlay(settings, """
                . O .
                O . .
                """);
        assertThat(goban.refusal("A2")).isEqualTo("suicide: a stone on A2 would have no liberty, and captures nothing");
    }

    private static final String LAST_LIBERTY = """
            X . O .
            O O . .
            """;

    @ParameterizedTest
    @ValueSource(strings = {"chinese", "japanese", "aga", "capture", "new-zealand suicide=false"})
    void mostRulesRefuseTheSuicideOfAGroup(String settings) {
        Goban goban = blackToPlay(settings, LAST_LIBERTY);
        assertThat(goban.refusal("B2"))
                .isEqualTo(
                        "suicide: B2 would take the last liberty of its own group of 2 stones, and captures nothing");
        assertThat(goban.check("B2").orElseThrow().cells()).containsExactlyInAnyOrderElementsOf(points("A2 B2"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"new-zealand", "tromp-taylor", "chinese suicide=true"})
    void anAllowedSuicideGivesItsStonesToTheOpponent(String settings) {
        Goban after = blackToPlay(settings, LAST_LIBERTY).play("B2");
        assertThat(after.position()).isEqualTo("..O./OO.. w captures=0:2");
    }
}
