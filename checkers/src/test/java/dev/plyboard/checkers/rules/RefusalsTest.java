package dev.plyboard.checkers.rules;

import static dev.plyboard.checkers.Situation.blackToPlay;
import static dev.plyboard.checkers.Situation.whiteToPlay;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Violation;
import dev.plyboard.api.grid.Point;
import dev.plyboard.checkers.Situation;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalsTest {
    private final Situation quiet = blackToPlay("english", """
                  B   .   .   .
                .   .   b   .
                  .   .   b   .
                .   .   .   b
                  .   .   .   w
                .   .   .   .
                  .   .   .   .
                B   .   .   w
                """);

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            10-14    | no-piece: there is no piece on 10
            a2-b3    | no-piece: there is no piece on a2
            32-27    | not-yours: the man on 32 is White's, and it is Black's turn
            7-11     | occupied: 11 is occupied by Black's man
            16-20    | occupied: 20 is occupied by White's man
            11-10    | not-diagonal: pieces move diagonally, and 11 to 10 is no diagonal
            11-19    | not-diagonal: pieces move diagonally, and 11 to 19 is no diagonal
            11-11    | not-diagonal: pieces move diagonally, and 11 to 11 is no diagonal
            f6-f5    | not-diagonal: pieces move diagonally, and 11 to f5 is no diagonal
            11-8     | backward: the man on 11 cannot go backward to 8
            11-22    | too-far: 22 is too far from 11: a man steps one square, or jumps a piece next to it
            1-15     | too-far: 15 is too far from 1: a king steps one square, or jumps a piece next to it
            11x18    | nothing-to-jump: there is nothing to jump between 11 and 18
            11-15-18 | nothing-to-jump: there is nothing to jump between 11 and 15
            11-33    | off-board: 33 is off the board, whose squares are 1 to 32
            0-5      | off-board: 0 is off the board, whose squares are 1 to 32
            h6-i5    | off-board: i5 is off the board, whose squares are a1 to h8
            b8-a9    | off-board: a9 is off the board, whose squares are a1 to h8
            a1-b0    | off-board: b0 is off the board, whose squares are a1 to h8
            11       | malformed: '11' is not a move; give the squares from and to, as in 7-10
            11-      | malformed: '11-' is not a move; give the squares from and to, as in 7-10
            pass     | malformed: 'pass' is not a move; give the squares from and to, as in 7-10
            """)
    void aRefusalNamesItsRuleAndItsSquares(String move, String refusal) {
        assertThat(quiet.refusal(move)).isEqualTo(refusal);
    }

    @Test
    void aMoveBuiltOffTheBoardIsRefused() {
        var move = CheckersMove.step(new Point(7, 5), new Point(8, 4));
        assertThat(quiet.game().rules().check(quiet.board(), move))
                .map(Violation::rule)
                .contains("off-board");
    }

    @Test
    void aManCannotJumpItsOwnSideNorBackward() {
        var board = blackToPlay("english", """
                  .   .   .   .
                .   .   .   .
                  .   .   .   .
                .   w   .   .
                  .   b   .   .
                .   b   .   .
                  .   .   .   .
                .   .   .   w
                """);
        assertThat(board.refusal("18x25")).isEqualTo("nothing-to-jump: Black cannot jump its own piece on 22");
        assertThat(board.refusal("18x9")).isEqualTo("backward: the man on 18 cannot go backward to 9");
    }

    @Test
    void aCaptureIsCompulsory() {
        var board = blackToPlay("english", """
                  b   .   .   .
                .   .   .   .
                  .   .   b   .
                .   .   w   .
                  .   .   .   .
                .   .   .   .
                  .   .   .   .
                .   .   .   w
                """);
        assertThat(board.refusal("1-5")).isEqualTo("must-capture: the man on 11 must capture: 11x18");
        assertThat(board.marked("1-5")).containsExactly("11", "15");
    }

    @Test
    void everyPieceThatCanCaptureIsShown() {
        var board = blackToPlay("english", """
                  b   .   .   .
                .   .   .   .
                  .   b   b   .
                .   .   w   .
                  .   .   .   .
                .   .   .   .
                  .   .   .   .
                .   .   .   w
                """);
        assertThat(board.refusal("1-5")).isEqualTo("must-capture: Black must capture: 10x19, 11x18");
        assertThat(board.marked("1-5")).containsExactly("10", "15", "11");
    }

    @Test
    void aCaptureMustBeFinished() {
        var board = blackToPlay("english", """
                  b   b   .   .
                .   w   .   .
                  .   .   .   .
                .   .   w   .
                  .   .   .   .
                .   .   w   w
                  .   .   .   .
                .   .   .   .
                """);
        assertThat(board.refusal("1x10"))
                .isEqualTo("must-continue: the man cannot stop on 10 while it can go on to jump 15: 1x10x19x26");
        assertThat(board.refusal("1x19"))
                .startsWith("must-continue: the man cannot stop on 19 while it can go on to jump 23");
        assertThat(board.marked("1x10")).containsExactly("10", "15");
    }

    @Test
    void crowningEndsAnEnglishMove() {
        var board = blackToPlay("english", """
                  .   .   .   .
                .   .   .   .
                  .   .   .   .
                .   .   .   .
                  .   .   .   .
                .   b   .   .
                  .   w   w   .
                .   .   .   .
                """);
        assertThat(board.refusal("22x31x24"))
                .isEqualTo("backward: the man's move ends on the far row at 31, so it cannot go back to 24");
    }

    @Test
    void theMostPiecesMustBeTaken() {
        var board = whiteToPlay("international", """
                  b   .   .   .   .
                .   .   .   .   .
                  .   .   .   .   .
                .   b   .   .   .
                  .   .   .   .   .
                .   b   .   .   b
                  .   w   .   .   w
                .   .   .   .   .
                  .   .   .   .   .
                .   .   .   .   .
                """);
        assertThat(board.refusal("35x24"))
                .isEqualTo("must-capture-most: White must take the most pieces: 32x21x12, not 35x24");
        assertThat(board.marked("35x24")).containsExactly("32", "27", "17");
        assertThat(board.refusal("32-37")).startsWith("backward");
    }

    @Test
    void aFinishedCaptureIsOutrankedByALongerOneOfTheSamePiece() {
        var board = whiteToPlay("international", """
                  .   .   .   .   .
                .   .   .   .   .
                  .   .   .   .   .
                .   b   .   .   .
                  .   .   .   .   .
                .   b   b   .   .
                  .   w   .   .   .
                .   .   .   .   .
                  .   .   .   .   .
                .   .   .   .   .
                """);
        assertThat(board.refusal("32x23")).startsWith("must-capture-most");
    }

    @Test
    void aShortCaptureMustFitOneOutcome() {
        var board = blackToPlay("english", """
                  .   .   .   .
                .   .   .   .
                  .   b   .   .
                .   w   w   .
                  .   .   .   .
                .   w   w   .
                  .   .   .   .
                .   .   .   .
                """);
        assertThat(board.refusal("10x26"))
                .isEqualTo("ambiguous: 10x26 fits 2 different captures; give the whole route: 10x17x26, 10x19x26");
        assertThat(board.marked("10x26")).containsExactly("14", "22", "15", "23");
    }

    @Test
    void aFlyingKingPassesOnePieceAtATimeAndNoneTwice() {
        var board = whiteToPlay("russian", """
                  .   .   .   .
                .   .   .   .
                  .   .   .   .
                .   .   .   .
                  .   b   .   .
                .   b   .   .
                  .   .   b   .
                W   .   .   W
                """);
        assertThat(board.refusal("a1:e5"))
                .isEqualTo("too-far: a jump passes just one piece, but the way to e5 passes c3, d4");
        assertThat(board.refusal("g1:e3:g1"))
                .isEqualTo("nothing-to-jump: the piece on f2 has been jumped already in this move");
        assertThat(board.refusal("a1-b2")).startsWith("must-capture: the king on g1");
    }

    @Test
    void aFlyingKingMustLandWhereItCanGoOn() {
        var board = whiteToPlay("russian", """
                  .   .   .   .
                .   .   .   b
                  .   .   .   w
                .   b   .   .
                  .   .   .   .
                .   .   .   .
                  .   b   .   .
                .   .   .   .
                """);
        assertThat(board.refusal("h6:f8:a3"))
                .isEqualTo("must-continue: the king cannot stop on a3 while it can go on to jump d2: h6:f8:b4:e1");
    }

    @Test
    void anItalianManCannotJumpAKing() {
        var board = whiteToPlay("italian", """
                .   .   .   .
                  .   .   .   .
                .   .   .   .
                  .   .   .   .
                .   B   .   .
                  .   w   .   .
                .   .   .   .
                  .   .   .   .
                """);
        assertThat(board.refusal("22x13")).isEqualTo("nothing-to-jump: a man may not jump the king on 18");
    }

    @Test
    void aRaceHasNoDoubleJump() {
        var board = blackToPlay("race", """
                  .   .   .   .
                .   .   .   .
                  b   .   .   .
                .   w   .   .
                  .   .   .   .
                .   .   w   .
                  .   .   .   .
                .   .   .   .
                """);
        assertThat(board.refusal("9x18x27"))
                .isEqualTo("too-far: a man jumps only once, so its move ends on 18 and not on 27");
    }

    @Test
    void aSoundRouteWithTheWrongVictimsIsNotTheLegalMove() {
        var board = blackToPlay("race", """
                  b   .   .   .
                .   .   .   .
                  .   .   b   .
                .   .   w   .
                  .   .   .   .
                .   .   .   .
                  .   .   .   .
                .   .   .   .
                """);
        var rules = board.game().rules();
        var jump = board.read("11x18");
        for (var wrong : List.of(
                new CheckersMove(jump.route(), List.of()),
                new CheckersMove(board.read("1-5").route(), jump.victims()))) {
            var violation = rules.check(board.board(), wrong).orElseThrow();
            assertThat(violation.rule()).isEqualTo("malformed");
            assertThat(violation.arguments()).contains(List.of(board.read(board.write(wrong))));
        }
    }
}
