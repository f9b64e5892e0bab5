package dev.plyboard.go.scoring;

import static dev.plyboard.go.Goban.blackToPlay;
import static dev.plyboard.go.Goban.point;
import static dev.plyboard.go.Goban.points;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.Forecast;
import dev.plyboard.api.capability.Scoring;
import dev.plyboard.api.grid.Diagram;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.go.Goban;
import java.util.Set;
import org.junit.jupiter.api.Test;

class GoScoringTest {
    private static final String INVADED = """
            . X . X O . O
            X X X X O O .
            . O O X O . O
            X X X X O O O
            """;

    @Test
    void thePlayersToggleWholeGroupsOfTheProposal() {
        Goban ended = blackToPlay("komi=0.5", INVADED).play("pass pass");
        assertThat(ended.scoring().awaitsAgreement(ended.board())).isTrue();
        Scoring.Proposal proposal = ended.scoring().propose(ended.board());
        assertThat(proposal.dead()).containsExactly(point("B2"), point("C2"));
        assertThat(ended.margin(proposal)).isEqualTo("B+3.5");

        Scoring.Proposal revived = proposal.toggle(point("C2"));
        assertThat(revived.dead()).isEmpty();
        assertThat(ended.margin(revived)).isEqualTo("W+1.5");
        assertThat(revived.toggle(point("B2"))).isEqualTo(proposal);
    }

    @Test
    void playMayResume() {
        Goban once = blackToPlay(INVADED).play("pass");
        assertThat(once.scoring().awaitsAgreement(once.board())).isFalse();
        assertThat(once.scoring().resume(once.board())).isSameAs(once.board());
        Goban resumed = once.with(once.scoring().resume(once.play("pass").board()));
        assertThat(resumed.play("A2 pass").board().capturedBy(Side.BLACK)).isEqualTo(2);
    }

    @Test
    void anEmptyPointCannotBeDead() {
        Goban goban = blackToPlay(INVADED);
        assertThatThrownBy(() -> goban.scoring().count(goban.board(), points("B2 A2")))
                .isInstanceOf(BadInputException.class)
                .hasMessage("there is no stone on A2");
    }

    @Test
    void trompTaylorKnowsNoDeadStones() {
        Goban ended = blackToPlay("tromp-taylor", INVADED).play("pass pass");
        assertThat(ended.scoring().awaitsAgreement(ended.board())).isFalse();
        Scoring.Proposal marked = ended.scoring().count(ended.board(), points("B2 C2"));
        assertThat(marked.outcome()).isEqualTo(ended.outcome().orElseThrow());
        assertThatThrownBy(() -> marked.toggle(point("B2"))).hasMessageContaining("every stone on the board is alive");
    }

    @Test
    void stonesThatWouldOnlyDieByThrowingThemselvesAwayAreInSeki() {
        assertThat(deadOn(Diagram.read("""
                . O . O O O O
                O . O O X X X
                . O . O X . O
                O O O X X X O
                . O O X . O .
                """))).isEmpty();
    }

    @Test
    void bentFourInTheCornerIsDeadInEitherFormAndAnyCorner() {
        assertThat(deadOn(Diagram.read("""
                . O . O X . O O
                O O O O X X X O
                . O . O O O X .
                O . O . . O X X
                . O . O . O O O
                """))).isEqualTo(points("E5 E4 F4 G4 G3 G2 H2"));
        assertThat(deadOn(Diagram.read("""
                X X X X X X X .
                O O X X X X . X
                . O O O O X X X
                X X X . O X . X
                """))).isEqualTo(points("A3 B3 B2 C2 D2 E2 E1"));
    }

    @Test
    void theForecastIsForTheSideToMoveAndEndsAsTheCount() {
        Goban open = blackToPlay("komi=0.5", INVADED);
        Forecast forBlack = open.scoring().forecast(open.board()).orElseThrow();
        assertThat(forBlack.lead()).isBetween(2.5, 4.5);
        assertThat(forBlack.ownership().get(point("B2"))).isGreaterThan(0.9);
        assertThat(forBlack.ownership().get(point("G3"))).isLessThan(-0.9);
        assertThat(open.scoring()
                        .forecast(open.play("pass").board())
                        .orElseThrow()
                        .lead())
                .isBetween(-4.5, -2.5);
        assertThat(open.scoring()
                        .forecast(open.play("pass pass").board())
                        .orElseThrow()
                        .lead())
                .isEqualTo(3.5);
    }

    @Test
    void anEmptyBoardIsAboutEvenAndTheCaptureGameHasNoForecast() {
        Goban empty = Goban.start("size=19");
        assertThat(empty.scoring().forecast(empty.board()).orElseThrow().lead()).isBetween(-8.0, 8.0);
        Goban capture = Goban.start("capture");
        assertThat(capture.scoring().forecast(capture.board())).isEmpty();
    }

    @Test
    void theEstimateLeavesASekiAlive() {
        assertThat(deadOn(Diagram.read("""
                . O O O . X O .
                X X X X X X O O
                O O O O O O O .
                """))).isEmpty();
    }

    @Test
    void theEstimateLeavesAliveASekiThatRestsOnAFalseEye() {
        assertThat(deadOn(Diagram.read("""
                . O X . X .
                O O X X O O
                . O X X X .
                O O O O X X
                . O . O O O
                """))).isEmpty();
    }

    @Test
    void theEstimateKillsAGroupWhoseEyeCanBeFilledInADeadShape() {
        assertThat(deadOn(Diagram.read("""
                . O . X O .
                X X X X O O
                O O O O O .
                """))).isEqualTo(points("D3 A2 B2 C2 D2"));
    }

    @Test
    void theEstimateLeavesAnOpeningAlive() {
        assertThat(deadOn(Goban.start("size=9").play("C3 G7 G3 C7").board().grid()))
                .isEmpty();
    }

    private static Set<Point> deadOn(Grid<Side> grid) {
        return DeadStones.on(grid);
    }
}
