package dev.plyboard.checkers.player;

import static dev.plyboard.checkers.Situation.blackToPlay;
import static dev.plyboard.checkers.Situation.fen;
import static dev.plyboard.checkers.Situation.opening;
import static dev.plyboard.checkers.player.Opponent.withNodes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Prisoners;
import dev.plyboard.checkers.Situation;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersMove;
import dev.plyboard.checkers.rules.DrawCounts;
import dev.plyboard.checkers.rules.KingSteps;
import dev.plyboard.checkers.rules.MoveLimit;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Analysis.Candidate;
import dev.plyboard.engine.search.Proof;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckersPlayerTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "english",
                "international",
                "russian",
                "brazilian",
                "pool",
                "italian",
                "race",
                "frisian",
                "antidraughts",
                "breakthrough"
            })
    void beatsRandomPlayInEveryVariant(String variant) {
        Situation start = opening(variant);
        Situation end = withNodes(1_000).playOut(start, new Opponent("random", 2));
        assertThat(end.verdict()).startsWithIgnoringCase(start.board().toMove() + " wins");
    }

    @Test
    void givesAManToTakeTwo() {
        Situation shot = blackToPlay("english", """
                  .   .   .   .
                b   .   .   .
                  b   .   .   .
                b   b   .   .
                  .   .   .   .
                w   w   .   .
                  .   .   .   .
                .   .   w   w
                """);
        assertThat(withNodes(5_000).move(shot)).isEqualTo("14-17");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            english | B:WK32:BK1,K2              | 20000
            english | B:WK1,K32:BK3,K4,K12       | 40000
            english | B:WK28,K32:BK1,K2,K3       | 40000
            english | B:WK1,K5,K32:BK3,K4,K8,K12 | 40000
            italian | B:WK29:BK1,K2              | 20000
            russian | B:WKh2:BKb8,Kd8,Kf6,Kh8    | 20000
            """)
    void winsAWonEndingBeforeADrawRuleEndsIt(String variant, String position, int nodes) {
        Situation end = withNodes(nodes).playOut(fen(variant, position), withNodes(nodes / 4));
        assertThat(end.verdict()).startsWith("Black wins");
    }

    @Test
    void provesAWinAndTheLossThatFollows() {
        Situation cornered = fen("english", "B:WK29:BK10");
        Analysis<CheckersMove> analysis = withNodes(5_000).analyse(cornered, 1);
        assertThat(analysis.proven()).contains(Proof.WIN);
        assertThat(analysis.candidates().get(0).chance()).isEqualTo(1);
        assertThat(withNodes(5_000).analyse(cornered.after(analysis.best()), 1).proven())
                .contains(Proof.LOSS);
    }

    @Test
    void provesNothingThatAMoveLimitWouldStop() {
        Situation cornered = fen("english", "B:WK29:BK10");
        assertThat(withNodes(5_000).analyse(withKingMoves(cornered, 73), 1).proven())
                .contains(Proof.WIN);
        assertThat(withNodes(5_000).analyse(withKingMoves(cornered, 74), 1).proven())
                .isEmpty();
    }

    @Test
    void aLargeLeadIsNoProof() {
        Analysis<CheckersMove> analysis = withNodes(2_000).analyse(fen("english", "B:W29,30,31,32:B1-12"), 1);
        assertThat(analysis.proven()).isEmpty();
        assertThat(analysis.candidates().get(0).chance()).isStrictlyBetween(0.95, 1.0);
    }

    @Test
    void theSideBehindRepeatsThePosition() {
        Situation twice = fen("english", "B:WK23:BK1,K2").after("1-5 23-26 5-1 26-23 1-5 23-26 5-1");
        assertThat(twice.after(withNodes(2_000).move(twice)).verdict()).contains("the same position 3 times");
    }

    @ParameterizedTest
    @ValueSource(strings = {"computer:nodes=20000", "computer:nodes=20000,threads=3", "computer:nodes=1"})
    void analysisListsLegalLinesBestFirst(String description) {
        Situation start = opening("international");
        List<Candidate<CheckersMove>> candidates =
                new Opponent(description, 1).analyse(start, 4).candidates();
        assertThat(candidates)
                .hasSize(4)
                .isSortedAccordingTo(Comparator.comparingDouble(candidate -> -candidate.chance()))
                .extracting(Candidate::move)
                .doesNotHaveDuplicates();
        for (Candidate<CheckersMove> candidate : candidates) {
            Situation now = start;
            for (CheckersMove move : candidate.line()) {
                assertThat(now.game().rules().legalMoves(now.board())).contains(move);
                now = now.after(move);
            }
        }
    }

    @Test
    void keepsToItsNodes() {
        assertThat(withNodes(10_000).analyse(opening("english"), 1).nodes()).isBetween(10_000L, 10_064L);
    }

    @Test
    void aClosedPlayerAnswersAtOnce() {
        Situation start = opening("english");
        var player = new Opponent("computer:level=8", 1).at(start);
        player.close();
        assertThat(player.think(Opponent.node(start), Optional.empty()).nodes()).isLessThan(100);
    }

    @Test
    void aSeedRepeatsItsGame() {
        List<CheckersBoard> ends = IntStream.of(1, 1, 2)
                .mapToObj(seed -> new Opponent("computer:level=2,nodes=300", seed))
                .map(player -> player.playOut(opening("english"), player).board())
                .toList();
        assertThat(ends.get(0)).isEqualTo(ends.get(1)).isNotEqualTo(ends.get(2));
    }

    @Test
    void aBeginnerSometimesGivesAManAwayAndABetterPlayerNever() {
        Situation tempted = blackToPlay("english", """
                  b   b   b   .
                .   .   .   .
                  .   .   .   .
                .   .   b   .
                  .   .   .   .
                .   w   w   w
                  .   .   .   .
                .   w   .   .
                """);
        assertThat(gifts(tempted, 1)).as("some, but fewer than half").isBetween(1L, 29L);
        assertThat(gifts(tempted, 3)).isZero();
    }

    /** With how many of 60 seeds the man on 15 steps forward, to be taken. */
    private static long gifts(Situation situation, int level) {
        return IntStream.range(0, 60)
                .mapToObj(seed -> new Opponent("computer:time=600000,level=" + level, seed).move(situation))
                .filter(move -> move.startsWith("15-"))
                .count();
    }

    private static Situation withKingMoves(Situation situation, int turns) {
        CheckersBoard board = situation.board();
        DrawCounts counts =
                new DrawCounts(board.drawCounts().positions(), Map.of(new MoveLimit.KingMovesOnly(40), turns));
        return new Situation(
                situation.game(), new CheckersBoard(board.position(), Prisoners.NONE, counts, KingSteps.NONE));
    }
}
