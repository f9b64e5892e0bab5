package dev.plyboard.engine.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.spy;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Roll;
import dev.plyboard.api.Side;
import dev.plyboard.api.SimpleGame;
import dev.plyboard.api.capability.PgnMoves;
import dev.plyboard.api.grid.GridBoard;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Analysis.Candidate;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.testing.CoinBoxes;
import dev.plyboard.testing.DiceRace;
import dev.plyboard.testing.Noughts;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GameReviewTest {
    /** Three seats each take one or two of some counters, and whoever takes the last wins. */
    static class Counters extends SimpleGame<Counters.Heap, Move> {
        record Heap(Side toMove, int left) implements Board {}

        @Override
        public List<Look> sides() {
            return Look.colours(3);
        }

        @Override
        public Heap start() {
            return new Heap(Side.FIRST, 4);
        }

        @Override
        public List<Move> legalMoves(Heap heap) {
            return Stream.of("one", "two").limit(heap.left).map(Move::named).toList();
        }

        @Override
        public Heap play(Heap heap, Move move) {
            int left = heap.left - (move.equals(Move.named("one")) ? 1 : 2);
            return new Heap(left == 0 ? heap.toMove : Side.of((heap.toMove.index() + 1) % 3), left);
        }

        @Override
        public Optional<Outcome> outcome(Heap heap) {
            return heap.left == 0 ? Optional.of(Outcome.win(heap.toMove, "took the last")) : Optional.empty();
        }

        @Override
        public View view(Heap heap) {
            return View.of(List.of());
        }
    }

    @Test
    void theMoveThatLosesIsTheOnlyBlunder() {
        var moves = review(played(new Noughts(), "b2 b1 a1 c3 a3 c1 a2"), new Players(), "mcts:nodes=4000");

        assertThat(moves).filteredOn(Judgement::isTurningPoint).singleElement().satisfies(blunder -> {
            assertThat(blunder.move()).isEqualToIgnoringCase("b1");
            assertThat(blunder.loss()).isEqualTo(0.5);
            assertThat(blunder.betterLine().get(0)).matches("(?i)[ac][13]");
        });
    }

    @Test
    void noiseInTheFirstLookMakesNoBlunder() {
        Players players = spy(new Players());
        doAnswer(call -> {
                    Player<GridBoard, Point> sound = new Players().create(new Noughts(), "mcts:nodes=20000", 1);
                    boolean isQuick = call.<String>getArgument(1).endsWith("nodes=1");
                    Player<GridBoard, Point> wild = (node, clock) -> new Analysis<>(
                            List.of(new Candidate<>(List.of(node.legalMoves().get(0)), 0.95, 1)),
                            1,
                            Optional.empty(),
                            false);
                    return isQuick ? wild : sound;
                })
                .when(players)
                .create(any(), any(), anyLong());

        assertThat(review(played(new Noughts(), "b2 a1 c3 a3 a2 c2 b1 b3 c1"), players, "mcts:nodes=1"))
                .hasSize(9)
                .allMatch(move -> move.verdict() == Verdict.GOOD);
    }

    @Test
    void rollsAreNotJudgedAndLuckIsNoMistake() {
        Node<DiceRace.Track, Move> node = new GameTree<>(new DiceRace()).root();
        for (String choice : "run run run run step run".split(" ")) {
            node = node.play(Roll.of(6, 6)).play(choice);
        }
        var moves = review(node, new Players(), "mcts:nodes=300");

        assertThat(moves).hasSize(12);
        assertThat(moves)
                .filteredOn(move -> move.verdict() != Verdict.GOOD)
                .extracting(Judgement::ply)
                .containsExactly(10);
        assertThat(moves.get(9).betterLine()).containsExactly("run");
    }

    @Test
    void amongThreeEachSeatIsJudgedByItsOwnChance() {
        var moves = review(played(new Counters(), "two one one"), new Players(), "mcts:nodes=300");

        assertThat(moves.get(1).verdict()).isEqualTo(Verdict.BLUNDER);
        assertThat(moves.get(1).betterLine()).containsExactly("two");
        assertThat(moves.get(2).verdict()).isEqualTo(Verdict.GOOD);
    }

    @Test
    void aGuessIsJudgedByWhatItsPlayerKnew() {
        assertThat(review(played(new CoinBoxes(), "box1 lock box2 box3"), new Players(), "mcts:nodes=1500"))
                .noneMatch(Judgement::isTurningPoint);
    }

    @Test
    void whatCannotBeJudgedIsRefusedWithTheReason() {
        assertThatThrownBy(() -> review(played(new CoinBoxes(), "box1 lock"), new Players(), "mcts"))
                .hasMessageContaining("secrets");
        assertThatThrownBy(() -> review(played(new Noughts(), "a1 b1"), new Players(), "random"))
                .hasMessageContaining("no winning chances");
        assertThatThrownBy(() -> review(new GameTree<>(new Noughts()).root(), new Players(), "mcts"))
                .hasMessageContaining("no moves");
    }

    @Test
    void notesAreAddedOnceAndKeepWhatWasThere() {
        Node<GridBoard, Point> end = played(new Noughts(), "b2 b1 a1");
        Node<GridBoard, Point> bad = end.parent().orElseThrow();
        bad.setNotes(bad.notes().withComment("I was tired."));
        var moves = review(end, new Players(), "mcts:nodes=4000");
        ReviewNotes.add(moves, end);
        String once = Records.write(end.tree(), Records.OWN_FORMAT).text();
        ReviewNotes.add(moves, end);

        assertThat(Records.write(end.tree(), Records.OWN_FORMAT).text())
                .isEqualTo(once)
                .contains("property strength ??");
        assertThat(bad.notes().comment()).startsWith("I was tired.\nBlunder: White's chance falls from 50% to 0%.");
        assertThat(end.tree().root().lineEnd()).isSameAs(end);
        assertThat(bad.parent().orElseThrow().children()).hasSize(2);
    }

    @Test
    void aCommentSpellsItsMoveAsTheRecordDoes() {
        class Spelled extends Noughts implements PgnMoves<GridBoard, Point> {
            @Override
            public String writePgn(GridBoard board, Point move) {
                return "S" + move;
            }

            @Override
            public List<Point> readPgn(GridBoard board, String text) {
                return List.of();
            }

            @Override
            public List<String> pgnVariants() {
                return List.of("Noughts");
            }
        }
        Node<GridBoard, Point> end = played(new Spelled(), "a1 b1 a2 c2");
        var moves = review(end, new Players(), "mcts:nodes=4000");
        ReviewNotes.add(moves, end);
        String better = moves.get(1).betterLine().get(0);

        assertThat(moves.get(1).sentence()).endsWith(" " + better + " is better.");
        assertThat(Records.write(end.tree(), "pgn").text()).containsIgnoringWhitespaces("S" + better + " is better.");
    }

    private static <B extends Board, M extends Move> Node<B, M> played(Game<B, M> game, String moves) {
        return PositionText.read(game, Choice.DEFAULTS, "start " + moves).root().lineEnd();
    }

    private static <B extends Board, M extends Move> List<Judgement<B, M>> review(
            Node<B, M> end, Players players, String player) {
        return new GameReview<>(end, new AnalystPool<>(players, end.game(), player, 2, 1))
                .run(GameReview.USUAL_TIME, share -> {});
    }
}
