package dev.plyboard.author;

import static dev.plyboard.author.Findings.caught;
import static dev.plyboard.author.Findings.passes;
import static dev.plyboard.engine.conformance.Requirement.CHANCE;
import static dev.plyboard.engine.conformance.Requirement.HAS_MOVE;
import static dev.plyboard.engine.conformance.Requirement.SIDES;
import static dev.plyboard.engine.conformance.Requirement.WEIGHTS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Roll;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.DiceGame;
import dev.plyboard.api.capability.RandomPlay;
import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.View;
import dev.plyboard.author.Race.Plain;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

/** Dice, and the rankings that games end in. */
class BrokenChanceTest {
    /** One seat throws a die until the total is 20. */
    private static class Throws extends DiceGame<Plain> {
        Throws() {
            super(Look.BLACK);
        }

        @Override
        public String title() {
            return "Throws";
        }

        @Override
        public Plain start() {
            return new Plain(0);
        }

        @Override
        public List<Move> legalMoves(Plain count) {
            return Roll.all(1);
        }

        @Override
        public Plain play(Plain count, Move move) {
            return new Plain(count.total() + (move instanceof Roll roll ? roll.total() : 1));
        }

        @Override
        public Optional<Outcome> outcome(Plain count) {
            return count.total() < 20 ? Optional.empty() : Optional.of(end(count));
        }

        Outcome end(Plain count) {
            return Outcome.byScore("twenty", count.total());
        }

        @Override
        public View view(Plain count) {
            return View.of(List.of()).withDice(Side.FIRST, List.of(1)).withCounter("total", count.total());
        }
    }

    @Test
    void aGameForOneWithAScore() {
        passes(new Throws());
    }

    @Test
    void aRollThatWeighsNothing() {
        var game = new Throws() {
            @Override
            public int weight(Plain count, Move roll) {
                return count.total() == 7 ? 0 : 1;
            }
        };
        assertThat(caught(game, WEIGHTS, "weighs 0").moves()).hasSize(2);
    }

    @Test
    void aWeightThatChanges() {
        var game = new Throws() {
            private int asked;

            @Override
            public int weight(Plain count, Move roll) {
                return 1 + asked++ % 2;
            }
        };
        assertThat(caught(game, WEIGHTS, "asked twice").moves()).hasSize(0);
    }

    @Test
    void aChanceTurnWithNoRoll() {
        var game = new Throws() {
            @Override
            public List<Move> legalMoves(Plain count) {
                return count.total() == 3 ? List.of() : Roll.all(1);
            }
        };
        assertThat(caught(game, HAS_MOVE, "no move").moves()).hasSize(1);
    }

    @Test
    void aPlayerWhoChoosesTheRoll() {
        var game = new Throws() {
            @Override
            public boolean isChanceTurn(Plain count) {
                return count.total() != 2;
            }
        };
        assertThat(caught(game, CHANCE, "may choose the roll").moves()).hasSize(1);
    }

    @Test
    void aChoiceAmongTheRolls() {
        var game = new Throws() {
            @Override
            public List<Move> legalMoves(Plain count) {
                return List.of(Roll.of(1), Move.named("hold"));
            }
        };
        assertThat(caught(game, CHANCE, "luck would choose it").moves()).hasSize(0);
    }

    @Test
    void aRankForASideThatIsNotThere() {
        var game = new Throws() {
            @Override
            Outcome end(Plain count) {
                return Outcome.ranked(List.of(Side.FIRST, Side.SECOND), "twenty");
            }
        };
        assertThat(caught(game, SIDES, "ranks side 2 of 1").moves()).hasSize(4);
    }

    @Test
    void twoRanksForOneSide() {
        var game = new Throws() {
            @Override
            Outcome end(Plain count) {
                return Outcome.ranked(List.of(Side.FIRST, Side.FIRST), "twenty");
            }
        };
        assertThat(caught(game, SIDES, "two places").moves()).hasSize(4);
    }

    @Test
    void aScoreThatIsNoNumber() {
        var game = new Throws() {
            @Override
            Outcome end(Plain count) {
                return Outcome.byScore("twenty", Double.NaN);
            }
        };
        assertThat(caught(game, SIDES, "no finite number").moves()).hasSize(4);
    }

    @Test
    void rollsGoByWeight() {
        // Drawn evenly, five rolls in six would start the count again, and no game would end.
        class Loaded extends Throws {
            @Override
            public int weight(Plain count, Move roll) {
                return roll.equals(Roll.of(1)) ? 1000 : 1;
            }

            @Override
            public Plain play(Plain count, Move roll) {
                return new Plain(roll.equals(Roll.of(1)) ? count.total() + 1 : 0);
            }
        }
        passes(new Loaded());
    }

    @Test
    void aGamesRandomPlayIsNotAskedForARoll() {
        class Guided extends Throws implements RandomPlay<Plain, Move> {
            @Override
            public Move randomMove(Plain count, RandomGenerator random) {
                return Move.named("hold");
            }
        }
        passes(new Guided());
    }
}
