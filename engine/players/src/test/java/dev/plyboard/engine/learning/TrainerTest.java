package dev.plyboard.engine.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.GridBoard;
import dev.plyboard.api.grid.Point;
import dev.plyboard.engine.survey.BoardSurvey;
import dev.plyboard.engine.survey.BoardSymmetries;
import dev.plyboard.engine.survey.SampleGames;
import dev.plyboard.testing.CoinBoxes;
import dev.plyboard.testing.DiceRace;
import dev.plyboard.testing.Noughts;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;

class TrainerTest {
    /** Three in a row, but a stone on the left edge does not count towards one. */
    static class Lopsided extends Noughts {
        @Override
        public Optional<Outcome> outcome(GridBoard board) {
            Grid<Side> counted = board.grid().without(List.of(new Point(0, 0), new Point(0, 1), new Point(0, 2)));
            return GridBoard.of(counted, board.toMove()).winByRow(3).or(board::drawIfFull);
        }
    }

    static Learning train(Game<?, ?> game, Learning start, int games) {
        return new Trainer<>(game, start, 1, 1).train(Duration.ofHours(1), games, done -> {}, round -> {});
    }

    @Test
    void itLearnsNeverToLoseTicTacToeAgainstRandomPlay() {
        Noughts game = new Noughts();
        Learning learned = train(game, Learning.blank(game), 6_000);
        GreedyPlay<GridBoard, Point> play = new GreedyPlay<>(game, 1);
        LearnedValues<GridBoard> values = new LearnedValues<>(game, learned.network());
        for (int round = 0; round < 300; round++) {
            Side own = Side.of(round % 2);
            GridBoard board = game.start();
            while (game.outcome(board).isEmpty()) {
                board = board.toMove() == own ? play.afterBest(board, values::logit) : play.afterAny(board);
            }
            assertThat(play.scores(board)[own.index()]).as("%s", board).isPositive();
        }
    }

    @Test
    void itLearnsADiceGameFromItsCounters() {
        DiceRace game = new DiceRace();
        LearnedValues<DiceRace.Track> values = new LearnedValues<>(
                game, train(game, Learning.blank(game), 2_000).network());
        assertThat(Trial.play(game, values::logit, (board, side) -> 0, 1, () -> false)
                        .score())
                .isGreaterThan(0.75);
    }

    @Test
    void itFindsJustTheSymmetriesThatTheRulesHave() {
        assertThat(symmetriesOf(new Noughts())).hasSize(8);
        assertThat(symmetriesOf(new Lopsided())).hasSize(2).contains(List.of(6, 7, 8, 3, 4, 5, 0, 1, 2));
    }

    @Test
    void aSumThatIsKeptFromBoardToBoardIsThatOfAFreshLook() {
        Noughts game = new Noughts();
        TupleNetwork network = train(game, Learning.blank(game), 200).network();
        LearnedValues<GridBoard> running = new LearnedValues<>(game, network);
        for (List<GridBoard> played : SampleGames.of(game).subList(0, 20)) {
            for (GridBoard board : played) {
                assertThat(running.logit(board, Side.FIRST))
                        .isCloseTo(new LearnedValues<>(game, network).logit(board, Side.FIRST), Offset.offset(1e-3));
            }
        }
    }

    @Test
    void secretsAreRefusedWithTheReason() {
        assertThatThrownBy(() -> Learning.blank(new CoinBoxes())).hasMessageContaining("since it has secrets");
    }

    private static <B extends Board, M extends Move> List<List<Integer>> symmetriesOf(Game<B, M> game) {
        List<List<B>> games = SampleGames.of(game);
        return BoardSymmetries.of(game, BoardSurvey.of(game, games), games);
    }
}
