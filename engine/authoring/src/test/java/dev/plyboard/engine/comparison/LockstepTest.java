package dev.plyboard.engine.comparison;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Violation;
import dev.plyboard.api.grid.GridBoard;
import dev.plyboard.api.grid.Point;
import dev.plyboard.testing.CoinBoxes;
import dev.plyboard.testing.DiceRace;
import dev.plyboard.testing.Noughts;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class LockstepTest {
    @Test
    void aGameAgreesWithItself() {
        for (Game<?, ?> game : List.of(new Noughts(), new DiceRace(), new CoinBoxes())) {
            assertThat(compared(game, new LocalGame<>(game)).verdicts())
                    .hasSizeGreaterThan(3)
                    .allMatch(Lockstep.RuleVerdict::passed);
        }
    }

    @Test
    void aForgottenDrawIsFoundAndProvedShortest() {
        LocalGame<GridBoard, Point> model = new LocalGame<>(new Noughts());
        Lockstep comparison = compared(
                new Noughts() {
                    @Override
                    public Optional<Outcome> outcome(GridBoard board) {
                        return board.winByRow(3);
                    }
                },
                model);
        var search =
                new ShortestDifference<>(model, comparison, comparison.first().orElseThrow());
        search.search(40_000);
        assertThat(search.isProved()).isTrue();
        assertThat(search.best().line().moves()).hasSize(9);
        assertThat(search.best().wanted()).isEqualTo("a draw");
    }

    @Test
    void loadedDiceAndLeakedSecretsAreDifferences() {
        assertThat(wrongRules(new DiceRace(), new DiceRace() {
                    @Override
                    public int weight(Track track, Move roll) {
                        return 1;
                    }
                }))
                .containsExactly(Lockstep.LEGAL_MOVES);
        assertThat(wrongRules(new CoinBoxes(), new CoinBoxes() {
                    @Override
                    public Boxes seenBy(Boxes boxes, int seat) {
                        return boxes;
                    }
                }))
                .containsExactly(Lockstep.SECRETS);
    }

    @Test
    void aRuleThatIsNotMarkedCountsAsOneOfTheLegalMoves() {
        LocalGame<GridBoard, Point> model = new LocalGame<>(new Noughts());
        Noughts careless = new Noughts() {
            @Override
            public Optional<Violation> check(GridBoard board, Point move) {
                return Optional.empty();
            }
        };
        Lockstep comparison = new Lockstep(new LocalGame<>(careless), Optional.of(model), true);
        comparison.follow(new ModelGames<>(model, 1).play(20, Long.MAX_VALUE, false), List.of(Lockstep.LEGAL_MOVES));

        assertThat(wrongRules(new Noughts(), careless)).containsExactly("occupied");
        assertThat(comparison.verdicts())
                .map(verdict -> verdict.rule() + " " + verdict.passed())
                .containsExactly("legal-moves false");
    }

    @Test
    void rulesThatThrowAreWrongWhereTheyThrow() {
        Lockstep comparison = compared(
                new Noughts() {
                    @Override
                    public GridBoard play(GridBoard board, Point move) {
                        if (board.grid().neighbours(move).size() == 2) {
                            throw new IllegalStateException("a corner");
                        }
                        return board.place(move);
                    }
                },
                new LocalGame<>(new Noughts()));
        Difference first = comparison.first().orElseThrow();
        assertThat(first.rule()).isEqualTo(Lockstep.PLAY);
        assertThat(first.threw()).isTrue();
        assertThat(first.line().moves()).hasSize(1);
    }

    private static List<String> wrongRules(Game<?, ?> model, Game<?, ?> tested) {
        return compared(tested, new LocalGame<>(model)).verdicts().stream()
                .filter(verdict -> !verdict.passed())
                .map(Lockstep.RuleVerdict::rule)
                .toList();
    }

    private static Lockstep compared(Game<?, ?> tested, LocalGame<?, ?> model) {
        Lockstep comparison = new Lockstep(new LocalGame<>(tested), Optional.of(model), true);
        comparison.follow(new ModelGames<>(model, 1).play(20, Long.MAX_VALUE, false));
        return comparison;
    }
}
