import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.*;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.conformance.ConformanceTest;
import dev.plyboard.engine.conformance.Sampling;
import dev.plyboard.engine.rulebook.Book;
import dev.plyboard.engine.textbook.CheckedMove;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.engine.tree.Step;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LudoTest {
    @Nested
    class Conforms extends ConformanceTest<Ludo> {
        @Override
        protected Sampling sampling() {
            return Sampling.USUAL.withGames(1);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a six enters, and throws again | r:0,0,0,0 y:0,0,0,0     | 6 b | r:0,1,0,0 y:0,0,0,0
            a useless throw ends the turn  | r:0,0,0,0 y:0,0,0,0     | 3   | y:0,0,0,0 r:0,0,0,0/3
            a useless six throws again     | r:57,57,57,55 y:0,0,0,0 | 6   | r:57,57,57,55/6 y:0,0,0,0
            a capture                      | r:0,0,0,27 y:0,0,4,5    | 3 d | y:0,0,0,5 r:0,0,0,30
            a capture on entering          | r:0,0,0,0 y:0,0,0,27    | 6 a | r:1,0,0,0 y:0,0,0,0
            the column is safe             | r:0,0,0,50 y:0,0,0,27   | 3 d | y:0,0,0,27 r:0,0,0,53
            an own block may be passed     | r:0,5,5,3 y:0,0,0,0     | 4 d | y:0,0,0,0 r:0,5,5,7
            the top of a block moves       | r:0,5,5,3 y:0,0,0,0     | 4 b | y:0,0,0,0 r:0,5,9,3
            a block on the first square    | r:0,0,0,0 y:0,0,27,27   | 6   | r:0,0,0,0/6 y:0,0,27,27
            """)
    void aTurnGoesByTheRules(String rule, String before, String moves, String after) {
        assertThat(PositionText.write(play(before, moves))).as(rule).isEqualTo(after);
    }

    @ParameterizedTest
    @CsvSource({"a, needs-six", "b, blocked", "d, overshoot", "e, malformed", "6, no-roll"})
    void aRefusalNamesItsRule(String move, String rule) {
        assertThat(CheckedMove.on(at("r:0,28,5,55 y:0,0,4,4 3"), move).sentence())
                .endsWith("[" + rule + "]");
    }

    @Test
    void playGoesOnToAFullRanking() {
        var first = play("g:57,57,57,56 y:57,57,57,50 b:57,57,57,55 r:57,57,57,54", "1 d");
        assertThat(first.outcome()).isEmpty();
        var end = first.play("1").play("d").play("2").play("d").play("3").play("d");
        assertThat(end.result().orElseThrow().places(4)).containsExactly(3, 1, 4, 2);
    }

    @Test
    void aSideThatResignsLeavesTheBoardAndItsThrow() {
        var rest = at("r:0,0,9,9 g:0,0,0,1 y:0,0,0,2 4").after(new Step.Resignation<>(Side.FIRST));
        assertThat(PositionText.write(rest)).isEqualTo("g:0,0,0,1 y:0,0,0,2");
        assertThat(rest.isChanceTurn()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "6",
                "r:0,0,0,0",
                "r:0,0,0,58 y:0,0,0,0",
                "r:0,0,0,30 y:0,0,0,4",
                "r:0,0,0,0 y:0,0,0,0 3",
                "r:0,0,0,0 r:0,0,0,0"
            })
    void anImpossiblePositionIsRefused(String position) {
        assertThatThrownBy(() -> at(position)).isInstanceOf(BadInputException.class);
    }

    @Test
    void theEvaluationPrefersACapture() {
        var choice = at("r:0,0,10,27 y:0,0,4,20 3");
        Ludo game = new Ludo();
        assertThat(game.evaluate(choice.play("d").board(), Side.FIRST))
                .isGreaterThan(game.evaluate(choice.play("c").board(), Side.FIRST));
    }

    @Test
    void theRuleChapterAgreesWithTheRules() {
        assertThat(Book.of(new Ludo()).ruleIds()).contains("needs-six", "overshoot", "blocked");
    }

    private static Node<Ludo.Race, Move> play(String position, String moves) {
        var node = at(position);
        for (String move : moves.split(" ", -1)) {
            node = node.play(move);
        }
        return node;
    }

    private static Node<Ludo.Race, Move> at(String position) {
        return PositionText.read(new Ludo(), Choice.DEFAULTS, position).root().lineEnd();
    }
}
