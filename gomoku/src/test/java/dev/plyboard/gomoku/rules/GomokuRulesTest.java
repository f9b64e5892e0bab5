package dev.plyboard.gomoku.rules;

import static dev.plyboard.gomoku.Position.blackToPlay;
import static dev.plyboard.gomoku.Position.names;
import static dev.plyboard.gomoku.Position.start;
import static dev.plyboard.gomoku.Position.whiteToPlay;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.gomoku.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GomokuRulesTest {
    private final Position small = blackToPlay("freestyle", """
            . . . .
            . O . .
            X . . .
            """);

    @Test
    void blackStartsAndTurnsAlternate() {
        assertThat(start("freestyle size=4x3").after("a1 b2"))
                .extracting(Position::text)
                .isEqualTo(small.text());
        assertThat(small.legalMoves()).isEqualTo("a3 b3 c3 d3 a2 c2 d2 b1 c1 d1");
    }

    @Test
    void occupied() {
        assertThat(small.refusal("a1")).isEqualTo("occupied: a1 is already occupied by Black");
        assertThat(small.refusal("b2")).isEqualTo("occupied: b2 is already occupied by White");
        assertThat(names(small.check("b2").orElseThrow().cells())).isEqualTo("b2");
    }

    @ParameterizedTest
    @CsvSource({"e1", "a4", "a0", "aa1"})
    void offBoard(String point) {
        assertThat(small.refusal(point)).isEqualTo("off-board: " + point + " is off the 4x3 board");
    }

    @Test
    void malformed() {
        assertThat(small.refusal("7,7"))
                .isEqualTo("malformed: '7,7' is not a move; type a column letter and a row number, such as c2");
        assertThat(small.refusal("xb2")).isEqualTo("malformed: xb2 cannot be played now: Black must place a stone");
        assertThat(small.ruling("take-black")).isEqualTo("malformed");
    }

    @ParameterizedTest
    @CsvSource({"c7, a7 b7 c7 d7 e7", "a3, a5 a4 a3 a2 a1", "g5, c1 d2 e3 f4 g5", "c5, c5 d4 e3 f2 g1"})
    void fiveWinsAlongEachAxisAndIsMarked(String move, String row) {
        Position won = blackToPlay("freestyle", """
                X X . X X . .
                . . . . . . .
                X . . . . . .
                X . . X . X .
                . . . . X . .
                X . . X . X .
                X . X . . . X
                """).after(move);
        assertThat(won.result()).isEqualTo("Black wins: five in a row");
        assertThat(names(won.outcome().orElseThrow().cells())).isEqualTo(row);
    }

    @Test
    void aRowStopsAtAGapAnOpposingStoneAndTheEdge() {
        Position position = whiteToPlay("freestyle", """
                O O O . . O
                O O . O X O
                . . . O O .
                O O . . . .
                """);
        assertThat(position.after("d4").result()).isEqualTo("ongoing");
        assertThat(position.after("c3").result()).isEqualTo("ongoing");
        assertThat(position.after("f2").result()).isEqualTo("ongoing");
    }

    @Test
    void aWinOnTheLastPointIsNoDraw() {
        String drawing = """
                X O X X O
                X X O X X
                O O . O O
                """;
        assertThat(whiteToPlay("freestyle", drawing).after("c1").result()).isEqualTo("White wins: five in a row");
        assertThat(blackToPlay("freestyle", drawing).after("c1").result()).isEqualTo("Draw: the board is full");
    }

    @Test
    void aBoardThatWasSetUpIsSearchedForARow() {
        assertThat(blackToPlay("freestyle", "X......../........./OOOOOOOOO").result())
                .isEqualTo("White wins: nine in a row");
        assertThat(blackToPlay("freestyle", "O........./........../XXXXXXXXXX").result())
                .isEqualTo("Black wins: 10 in a row");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            freestyle          | .XX.XXX. | Black wins: six in a row
            freestyle          | OXX.XXO. | Black wins: five in a row
            freestyle connect=6| .XX.XX.. | ongoing
            standard           | .XX.XXX. | ongoing
            standard           | OXX.XXO. | Black wins: five in a row
            standard connect=3 | ..X.X... | Black wins: three in a row
            standard connect=3 | .XX.X... | ongoing
            caro               | .XX.XXX. | ongoing
            caro               | OXX.XXO. | ongoing
            caro               | OXX.XX.O | Black wins: five in a row
            caro               | .XX.XXO. | Black wins: five in a row
            caro               | XXX.XO.. | Black wins: five in a row
            renju              | OXX.XXO. | Black wins: five in a row
            """)
    void whatAStoneOnD1Wins(String variant, String row, String result) {
        assertThat(blackToPlay(variant, "......../......../" + row).after("d1").result())
                .isEqualTo(result);
    }

    @ParameterizedTest
    @CsvSource({"standard", "caro", "renju"})
    void aFiveWinsBesideAnOverline(String variant) {
        Position won = blackToPlay(variant, """
                . . X . . .
                . . X . . .
                . . X . . .
                . . X . . .
                X X . X X X
                """).after("c1");
        assertThat(names(won.outcome().orElseThrow().cells())).isEqualTo("c5 c4 c3 c2 c1");
    }
}
