package dev.plyboard.gomoku.rules;

import static dev.plyboard.gomoku.Position.blackToPlay;
import static dev.plyboard.gomoku.Position.start;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Trace;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.gomoku.Position;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class TraceTest {
    @Test
    void countsAlongTheFourLines() {
        assertThat(steps(blackToPlay("freestyle connect=3", """
                X . .
                X . O
                . . X
                """), "b2")).isEqualTo("""
                [5 stones]
                Black puts a stone on b2
                Count across through b2: 2 (a2, b2)
                Count down through b2: 1 (b2)
                Count along the rising diagonal through b2: 1 (b2)
                Count along the falling diagonal through b2: 3 (a3, b2, c1)
                The row a3, b2, c1 wins for Black""");
    }

    @Test
    void saysWhyAFiveDoesNotWinInCaro() {
        assertThat(steps(blackToPlay("caro", "......./......./OXX.XXO"), "d1"))
                .contains("b1, c1, d1, e1, f1 is blocked at both ends")
                .contains("is long enough, but in this variant it does not win")
                .endsWith("No row through d1 wins");
    }

    @Test
    void followsRenjusRecursionAndTheBoardsThatItTries() {
        assertThat(steps(blackToPlay("renju", """
                . . . . . X . .
                . . . . . X . .
                . . . X . X . .
                O . X . X . . .
                . . . X . X . .
                . . . . . X . .
                . . . . . . . .
                """), "d4")).startsWith("""
                [11 stones]
                Try a black stone on d4
                Lines through d4 that look like a three: 2
                c4, d4, e4 would be a straight four with f4. May Black play there?
                [12 stones]
                Try a black stone on f4
                f7, f6, f5, f4, f3, f2 are an overline
                So f4 is forbidden
                [11 stones]
                No, f4 is of no use to c4, d4, e4
                Fewer than two threes pass through d4
                So d4 is no foul
                [11 stones]
                Black puts a stone on d4
                """);
    }

    @Test
    void namesRenjusFoursAndFives() {
        assertThat(steps(blackToPlay("renju", "......./......./X.X.X.X"), "d1")).endsWith("""
                        a1, c1, d1, e1 are a four: b1 would make them five
                        c1, d1, e1, g1 are a four: f1 would make them five
                        So d1 is forbidden""");
        assertThat(steps(blackToPlay("renju", "...../...../XX.XX"), "c1"))
                .contains("c1 makes exactly five, which is never a foul");
    }

    @Test
    void followsAReplacement() {
        Position position = blackToPlay("replace", "O...O/...../XXXX.");
        assertThat(steps(position, "e1")).contains("The row a1, b1, c1, d1, e1 earns Black a replacement");
        assertThat(steps(position.after("e1"), "xa3")).startsWith("Black may replace a3, e3");
        assertThat(steps(position.after("e1"), "xa3")).endsWith("""
                [7 stones]
                Black takes over a3, and White gets the stone back
                Black has 2 in stock
                White has 6 in stock""");
    }

    @Test
    void saysWhoHasWhichSideAfterAChoice() {
        assertThat(steps(start("freestyle opening=swap2").after("a1 h8 o1"), "take-black"))
                .startsWith("After take-black, the first player has White");
    }

    /** What the rules say about a move, with the size of each board that they show. */
    private static String steps(Position position, String text) {
        List<String> steps = new ArrayList<>();
        var rules = position.game().rules(Trace.to(new Trace.Listener() {
            @Override
            public void step(String template, Object... arguments) {
                steps.add(new Narrator<>(position.game()).fill(position.board(), template, List.of(arguments)));
            }

            @Override
            public void show(Board board) {
                steps.add("[" + ((GomokuBoard) board).stones() + " stones]");
            }
        }));
        Move move = position.move(text);
        if (rules.check(position.board(), move).isEmpty()) {
            rules.outcome(rules.play(position.board(), move));
        }
        return String.join("\n", steps);
    }
}
