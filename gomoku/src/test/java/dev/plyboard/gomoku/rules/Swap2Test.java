package dev.plyboard.gomoku.rules;

import static dev.plyboard.gomoku.Position.start;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Side;
import dev.plyboard.gomoku.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Swap2Test {
    private final Position start = start("freestyle size=5 opening=swap2");

    @ParameterizedTest
    @CsvSource({
        "a1 b1 c1 take-black a2 b2,                 0 0 0 1 0 1 0,     WHITE",
        "a1 b1 c1 take-white a2 b2,                 0 0 0 1 1 0 1,     BLACK",
        "a1 b1 c1 place-two a2 b2 take-black c2,    0 0 0 1 1 1 0 1 0, BLACK",
        "a1 b1 c1 place-two a2 b2 take-white c2,    0 0 0 1 1 1 0 0 1, WHITE",
    })
    void whoMovesAndWhoEndsUpWithWhichSide(String moves, String seats, Side ofFirstPlayer) {
        var rules = start.game().rules();
        Position position = start;
        StringBuilder movers = new StringBuilder();
        for (String move : moves.split(" ")) {
            movers.append(rules.seatToMove(position.board())).append(' ');
            position = position.after(move);
        }
        assertThat(movers.append(rules.seatToMove(position.board()))).hasToString(seats);
        assertThat(rules.sideOf(position.board(), 0)).isEqualTo(ofFirstPlayer);
        assertThat(rules.sideOf(position.board(), 1)).isEqualTo(ofFirstPlayer.opponent());
    }

    @Test
    void theStonesAlternateInColourThroughout() {
        assertThat(start.after("a1 b1 c1 place-two a2 b2 take-white c2").text())
                .isEqualTo("...../...../...../OXO../XOX.. b swapped");
    }

    @Test
    void aChoiceIsAButtonAndNoStoneMayBePlayedInItsPlace() {
        Position first = start.after("a1 b1 c1");
        assertThat(first.legalMoves()).isEqualTo("take-black take-white place-two");
        assertThat(first.move("take black").path()).isEmpty();
        assertThat(first.refusal("e5"))
                .isEqualTo("malformed: e5 cannot be played now: choose one of take-black, take-white, place-two");
        assertThat(first.refusal("swap")).endsWith("type take-black, take-white or place-two");
    }

    @Test
    void theChoiceCannotBeHandedBackTwice() {
        Position second = start.after("a1 b1 c1 place-two a2 b2");
        assertThat(second.legalMoves()).isEqualTo("take-black take-white");
        assertThat(second.ruling("place-two")).isEqualTo("malformed");
    }

    @Test
    void theVariantsRulesHoldDuringTheOpening() {
        assertThat(start.after("a1").ruling("a1")).isEqualTo("occupied");
        assertThat(start("freestyle connect=2 opening=swap2").after("a1 h8 a2").result())
                .isEqualTo("Black wins: two in a row");
    }

    @Test
    void aReplacementThatIsDueComesBeforeTheChoice() {
        Position earned = start("replace size=4 connect=2 opening=swap2").after("a1 d4 a2");
        assertThat(earned.legalMoves()).isEqualTo("xd4");
        assertThat(earned.after("xd4").legalMoves()).startsWith("take-black");
    }
}
