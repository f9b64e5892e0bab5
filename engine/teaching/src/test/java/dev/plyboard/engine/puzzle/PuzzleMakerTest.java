package dev.plyboard.engine.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.Outcome;
import dev.plyboard.api.Side;
import dev.plyboard.api.grid.GridBoard;
import dev.plyboard.api.grid.Point;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.record.MoveSigns;
import dev.plyboard.engine.review.AnalystPool;
import dev.plyboard.engine.review.GameReview;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.search.Proof;
import dev.plyboard.engine.solver.Solver;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Notes;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.testing.CoinBoxes;
import dev.plyboard.testing.Noughts;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PuzzleMakerTest {
    private final Noughts game = new Noughts();
    private final AnalystPool<GridBoard, Point> pool = new AnalystPool<>(new Players(), game, "mcts:nodes=2000", 1, 1);
    private final PuzzleMaker<GridBoard, Point> maker = new PuzzleMaker<>(pool);
    private final List<String> misses = new ArrayList<>();

    @Test
    void aMistakeBecomesAPuzzleWithEveryGoodMove() {
        Node<GridBoard, Point> end = played("b2 b1 a1 c3 a3 c1 a2");
        var moves = new GameReview<>(end, pool).run(GameReview.USUAL_TIME, share -> {});
        var puzzle = maker.complete(
                        PuzzleDrafts.ofMistakes(moves, Map.of("white", "Ann")).get(0))
                .orElseThrow();
        var run = new PuzzleRun<>(puzzle, maker, () -> misses.add("missed"));

        assertThat(puzzle.title()).isEqualTo("Ann, move 2");
        assertThat(puzzle.solutions()).containsExactlyInAnyOrder("a1", "a3", "c1", "c3");
        assertThat(run.answer("b2").right()).isFalse();
        assertThat(misses).as("an illegal move is a slip of the hand").isEmpty();
        assertThat(run.answer("b1").slides().get(0).caption()).isEqualTo("That is the move of the game.");
        assertThat(run.answer("a2").right()).isFalse();
        assertThat(run.answer("c3").right()).isTrue();
        assertThat(run.isDone()).isTrue();
        assertThat(misses).hasSize(1);
    }

    @Test
    void aMoveThatProvesSoundAfterAllGivesNoPuzzle() {
        var draft = Puzzle.at(played("b2"), Puzzle.Kind.BEST, "Sound", Notes.NONE);
        MoveSigns.give(draft.start().play("a1"), Puzzle.WRONG);

        assertThat(maker.complete(draft)).isEmpty();
    }

    @Test
    void aForcedWinIsPlayedToItsEnd() {
        var puzzles = maker.winsBefore(played("a1 c3 c1 b1 a3 a2 b2"), Set.of(Side.FIRST));
        var puzzle = puzzles.get(0);
        var run = new PuzzleRun<>(puzzle, maker, () -> misses.add("missed"));
        while (!run.isDone()) {
            assertThat(run.answer(run.solutions().get(0)).right()).isTrue();
        }

        assertThat(puzzles).hasSize(1);
        assertThat(puzzle.kind()).isEqualTo(Puzzle.Kind.WIN);
        assertThat(run.position().result().flatMap(Outcome::winner)).contains(Side.FIRST);
        assertThat(misses).isEmpty();
    }

    @Test
    void exactlyTheMovesThatWinAreAcceptedWhateverTheAnswerLists() {
        Node<GridBoard, Point> node = played("a1 c3");
        var puzzle = Puzzle.at(node, Puzzle.Kind.WIN, "Two ways", Notes.NONE);
        MoveSigns.give(puzzle.start().play("c1"), Puzzle.RIGHT);

        assertThat(node.legalMoves()).hasSize(7).allSatisfy(move -> {
            GridBoard next = node.aside(move).board();
            var value = new Solver<>(game, next, 100_000, held -> {})
                    .solve(Duration.ofMinutes(5))
                    .value();
            assertThat(new PuzzleRun<>(puzzle, maker, () -> {})
                            .answer(move.toString())
                            .right())
                    .as(move.toString())
                    .isEqualTo(value.orElseThrow() == Proof.LOSS);
        });
    }

    @Test
    void aWinThatNearlyAnyMoveKeepsIsDropped() {
        assertThat(maker.complete(PuzzleDrafts.ofWin(played("b2 b1"), Map.of())))
                .isEmpty();
        assertThat(maker.complete(PuzzleDrafts.ofWin(played("b2 a1"), Map.of())))
                .as("a draw")
                .isEmpty();
    }

    @Test
    void aPuzzleWithSecretsShowsOnlyWhatItsSeatKnew() {
        var boxes = new CoinBoxes();
        var puzzle =
                Puzzle.at(new GameTree<>(boxes).root().play("box1").play("lock"), Puzzle.Kind.BEST, "Coin", Notes.NONE);
        MoveSigns.give(puzzle.start().play("box2"), Puzzle.RIGHT);
        var judge = new PuzzleMaker<>(new AnalystPool<>(new Players(), boxes, "mcts:nodes=500", 1, 1));
        var run = new PuzzleRun<>(puzzle, judge, () -> {});

        assertThat(Scene.of(run.position()).view().places())
                .noneMatch(place -> place.text().equals("$"));
        assertThat(run.answer("box4").right())
                .as("one guess is as good as another")
                .isTrue();
        assertThatThrownBy(() -> judge.winsBefore(puzzle.start(), Set.of(Side.FIRST)))
                .hasMessageContaining("no secrets");
    }

    private Node<GridBoard, Point> played(String moves) {
        return PositionText.read(game, Choice.DEFAULTS, "start " + moves).root().lineEnd();
    }
}
