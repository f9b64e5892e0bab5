package dev.plyboard.gomoku.player;

import static dev.plyboard.gomoku.Position.blackToPlay;
import static dev.plyboard.gomoku.Position.whiteToPlay;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Move;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.search.Proof;
import dev.plyboard.gomoku.Position;
import org.junit.jupiter.api.Test;

class TacticsTest {
    private static final String TWO_OPEN_TWOS = """
            O . . . . . . . O
            . . . . . . . . .
            . . . . . . . . .
            . . . . X . . . .
            . . . X . X . . .
            . . . . X . . . .
            . . . . . . . . .
            . . . . . . . . .
            . O . . . . . O .
            """;

    private static Analysis<Move> analyse(Position position) {
        return Computer.analyse(position, 5_000);
    }

    @Test
    void twoThreesWinUnlessTheyAreAFoul() {
        Analysis<Move> freestyle = analyse(blackToPlay("freestyle", TWO_OPEN_TWOS));
        assertThat(freestyle.best()).hasToString("e5");
        assertThat(freestyle.proven()).contains(Proof.WIN);
        assertThat(analyse(blackToPlay("renju", TWO_OPEN_TWOS)).best().toString())
                .isNotEqualTo("e5");
    }

    @Test
    void whiteWinsByAFourThatOnlyAFoulWouldBlock() {
        Analysis<Move> analysis = analyse(whiteToPlay("renju", """
                . . . . . . . . .
                . . . . . . . . .
                . . . . . . . . .
                . . . . X . . . .
                . . . X . X . . .
                . . . . X . . . .
                . . O . . . . . .
                . O . . . . . . .
                O . . . . . . . .
                """));
        assertThat(analysis.best()).hasToString("d4");
        assertThat(analysis.proven()).contains(Proof.WIN);
    }

    @Test
    void anOpenFourLosesExceptWhereCaroLetsItBeShutIn() {
        String four = """
                . . . . . . . . .
                O . X X X X . . .
                . . . . . . . . .
                """;
        Analysis<Move> lost = analyse(whiteToPlay("freestyle", four));
        assertThat(lost.proven()).contains(Proof.LOSS);
        assertThat(lost.best().toString()).isIn("b2", "g2");
        Analysis<Move> saved = analyse(whiteToPlay("caro", four));
        assertThat(saved.proven()).isEmpty();
        assertThat(saved.best()).hasToString("g2");
    }

    @Test
    void aForcedBlockTakesLittleThought() {
        Position position = Position.start("freestyle").after("h8 g8 i8 a1 j8 a15 k8");
        Analysis<Move> analysis = Computer.analyse(position, 1_000_000);
        assertThat(analysis.best()).hasToString("l8");
        assertThat(analysis.nodes()).isLessThan(200_000);
    }

    @Test
    void inSwap2ItTakesTheBetterColour() {
        Position start = Position.start("freestyle opening=swap2");
        assertThat(analyse(start.after("h8 a1 h9")).best()).hasToString("take-black");
        assertThat(analyse(start.after("a1 h8 o15")).best()).hasToString("take-white");
        assertThat(analyse(start.after("a1 h8 o15 place-two h9 a15")).best()).hasToString("take-white");
    }
}
