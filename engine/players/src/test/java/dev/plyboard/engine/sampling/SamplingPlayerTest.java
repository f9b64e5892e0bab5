package dev.plyboard.engine.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Side;
import dev.plyboard.api.SimpleGame;
import dev.plyboard.api.capability.Chance;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.OwnPlayer;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.player.PlayerContext;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.testing.CoinBoxes;
import dev.plyboard.testing.DiceRace;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SamplingPlayerTest {
    private final Players players = new Players();

    @Test
    void itWeighsRollsByTheirWeights() {
        // A safe move wins one game in two. A gamble has one winning roll of three, which weighs 8 against 1 and 1.
        record Stage(String name, Side toMove) implements Board {}
        class Gamble extends SimpleGame<Stage, Move> implements Chance<Stage, Move> {
            @Override
            public Stage start() {
                return new Stage("start", Side.FIRST);
            }

            @Override
            public List<Move> legalMoves(Stage stage) {
                return Stream.of((stage.name.equals("start")
                                        ? "safe gamble"
                                        : stage.name.equals("safe") ? "win loss" : "jackpot loss flop")
                                .split(" "))
                        .map(Move::named)
                        .toList();
            }

            @Override
            public boolean isChanceTurn(Stage stage) {
                return !stage.name.equals("start");
            }

            @Override
            public int weight(Stage stage, Move roll) {
                return roll.equals(Move.named("jackpot")) ? 8 : 1;
            }

            @Override
            public Stage play(Stage stage, Move move) {
                return new Stage(move.toString(), Side.FIRST);
            }

            @Override
            public Optional<Outcome> outcome(Stage stage) {
                return List.of("start", "safe", "gamble").contains(stage.name)
                        ? Optional.empty()
                        : Optional.of(Outcome.win(
                                List.of("win", "jackpot").contains(stage.name) ? Side.FIRST : Side.SECOND, "luck"));
            }

            @Override
            public View view(Stage stage) {
                return View.ofDice(1);
            }
        }
        Gamble game = new Gamble();
        var best = players.create(game, "mcts:nodes=2000,threads=2", 1)
                .analyse(new GameTree<>(game).root(), 2)
                .candidates()
                .get(0);
        assertThat(best.move()).hasToString("gamble");
        assertThat(best.chance()).isBetween(0.75, 0.85);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mcts:nodes=300", "computer:level=3", "random"})
    void aPlayerAnswersAlikeWhereverTheSecretLies(String description) {
        CoinBoxes game = new CoinBoxes();
        List<Analysis<Move>> answers = IntStream.rangeClosed(1, 5)
                .mapToObj(box -> new GameTree<>(game).root().play("box" + box).play("lock"))
                .map(node -> players.create(game, description, 5).analyse(node, 5))
                .toList();
        assertThat(answers).containsOnly(answers.get(0));
    }

    @Test
    void itKnowsItsOddsAndNoMore() {
        CoinBoxes game = new CoinBoxes();
        var node = new GameTree<>(game).root().play("box2").play("lock").play("box5");
        assertThat(players.create(game, "mcts:nodes=8000", 5)
                        .analyse(node, 1)
                        .candidates()
                        .get(0)
                        .chance())
                .isBetween(0.22, 0.29);
    }

    @Test
    void aGamesOwnPlayerIsHandedOnlyTheSeatsView() {
        List<Board> handed = new ArrayList<>();
        class Spying extends CoinBoxes implements OwnPlayer<CoinBoxes.Boxes, Move> {
            @Override
            public Player<Boxes, Move> player(PlayerContext context) {
                return (node, clock) -> {
                    node.path().forEach(past -> handed.add(past.board()));
                    return Analysis.of(node.legalMoves().get(0));
                };
            }
        }
        Spying game = new Spying();
        players.create(game, "computer", 1)
                .think(new GameTree<>(game).root().play("box4").play("lock"), Optional.empty());
        assertThat(handed).hasSize(3).map(Board::toString).noneMatch(board -> board.contains("box4"));
    }

    @Test
    void nobodyIsAskedToChooseARoll() {
        DiceRace game = new DiceRace();
        assertThatThrownBy(() -> players.create(game, "mcts", 1).analyse(new GameTree<>(game).root(), 1))
                .hasMessageContaining("a roll");
    }
}
