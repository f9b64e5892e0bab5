package dev.plyboard.engine.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.History;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Rules;
import dev.plyboard.api.Side;
import dev.plyboard.api.SimpleGame;
import dev.plyboard.api.grid.GridBoard;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.search.Proof;
import dev.plyboard.testing.CoinBoxes;
import dev.plyboard.testing.DiceRace;
import dev.plyboard.testing.Noughts;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolverTest {
    private static final long ROOMY = 1_000_000;

    /** So many in a row on a rectangle. */
    static class Rows extends Noughts {
        final int width;
        final int height;
        final int length;

        Rows(int width, int height, int length) {
            this.width = width;
            this.height = height;
            this.length = length;
        }

        @Override
        public GridBoard start() {
            return GridBoard.empty(width, height);
        }

        @Override
        public Optional<Outcome> outcome(GridBoard board) {
            return board.winByRow(length).or(board::drawIfFull);
        }
    }

    /** A token on a ring, moved on by one or two. Whoever lands on the trap loses, which nobody need ever do. */
    static class Circling extends SimpleGame<Circling.Ring, Move> {
        static final List<Move> STEPS = List.of(Move.named("one"), Move.named("two"));

        record Ring(int token, Side toMove, History<Integer> past) implements Board {}

        /** What a third visit to a position means, if anything. */
        final Function<Side, Optional<Outcome>> thirdTime;

        Circling(Function<Side, Optional<Outcome>> thirdTime) {
            this.thirdTime = thirdTime;
        }

        int length() {
            return 40;
        }

        @Override
        public Ring start() {
            return new Ring(1, Side.FIRST, History.of(2));
        }

        @Override
        public List<Move> legalMoves(Ring ring) {
            return STEPS;
        }

        @Override
        public Ring play(Ring ring, Move move) {
            int token = (ring.token + 1 + STEPS.indexOf(move)) % length();
            Side next = ring.toMove.opponent();
            return new Ring(token, next, ring.past.plus(2 * token + next.index()));
        }

        @Override
        public Optional<Outcome> outcome(Ring ring) {
            if (ring.token == 0) {
                return Optional.of(Outcome.win(ring.toMove, "the other fell into the trap"));
            }
            return ring.past.count(2 * ring.token + ring.toMove.index()) < 3
                    ? Optional.empty()
                    : thirdTime.apply(ring.toMove);
        }

        @Override
        public View view(Ring ring) {
            return View.of(List.of());
        }
    }

    @Test
    void ticTacToeIsADrawOf5478Positions() {
        Solution<Point> solution = solve(new Noughts(), ROOMY);
        assertThat(solution.value()).contains(Proof.DRAW);
        assertThat(solution.positions()).isEqualTo(5_478);
        assertThat(solution.whole()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"3, 3, 3, DRAW", "4, 3, 3, WIN", "4, 4, 3, WIN", "4, 3, 4, DRAW"})
    void rowGamesHaveTheirPublishedValues(int width, int height, int length, Proof value) {
        assertThat(solve(new Rows(width, height, length), 30_000).value()).contains(value);
    }

    @Test
    void theSearchAndTheWholeGraphAgreeOnEveryValueAndBestMove() {
        Rules<GridBoard, Point> rules = new Rows(4, 3, 3).rules();
        Function<GridBoard, Object> keys = BoardKeys.exact(rules, rules.start());
        GameGraph<GridBoard, Point> graph = new GameGraph<>(rules, rules.start(), keys, ample());
        Random random = new Random(1);
        Set<Proof> met = new HashSet<>();
        for (int game = 0; game < 40; game++) {
            for (GridBoard board = rules.start(); rules.outcome(board).isEmpty(); ) {
                Solution<Point> searched =
                        new ProofSearch<>(rules, keys, ample()).solve(board).orElseThrow();
                assertThat(searched.value()).isEqualTo(graph.solution(board).value());
                assertThat(graph.winner(
                                graph.find(rules.play(board, searched.best().orElseThrow()))
                                        .orElseThrow()))
                        .isEqualTo(graph.winner(graph.find(board).orElseThrow()));
                met.add(searched.value().orElseThrow());
                List<Point> moves = rules.legalMoves(board);
                board = rules.play(board, moves.get(random.nextInt(moves.size())));
            }
        }
        assertThat(met).containsExactlyInAnyOrder(Proof.values());
    }

    @Test
    void endlessPlayIsADrawWithOrWithoutARuleAboutIt() {
        for (Optional<Outcome> rule :
                List.of(Optional.<Outcome>empty(), Optional.of(Outcome.drawOnClaim("repetition")))) {
            Solution<Move> solution = solve(new Circling(side -> rule), ROOMY);
            assertThat(solution.value()).contains(Proof.DRAW);
            assertThat(solution.positions()).isLessThanOrEqualTo(80);
        }
    }

    @Test
    void whereARepetitionLosesThePastIsNotLeftOut() {
        // On a ring of three the only safe moves go from 1 to 2 and back, and the second player closes that circle.
        Circling game = new Circling(side -> Optional.of(Outcome.win(side, "the other repeated"))) {
            @Override
            int length() {
                return 3;
            }
        };
        Solution<Move> solution = solve(game, ROOMY);
        assertThat(solution.value()).contains(Proof.WIN);
        assertThat(solution.plies()).hasValue(4);
    }

    @Test
    void rulesThatAskForTheLastPointKeepItInThePosition() {
        Noughts follows = new Noughts() {
            @Override
            public List<Point> legalMoves(GridBoard board) {
                List<Point> near = board.last().stream()
                        .flatMap(last -> board.grid().neighbours(last).stream())
                        .filter(board.grid()::isEmpty)
                        .toList();
                return near.isEmpty() ? super.legalMoves(board) : near;
            }
        };
        Function<GridBoard, Object> keys = BoardKeys.exact(follows, follows.start());
        GridBoard board = follows.start().place(new Point(0, 0));
        assertThat(keys.apply(board)).isNotEqualTo(keys.apply(GridBoard.of(board.grid(), board.toMove())));
    }

    @Test
    void itSaysWhatRanOutAndGuessesNothing() {
        Solution<Point> cramped = solve(new Rows(7, 7, 5), 500);
        assertThat(cramped.shortage()).contains(Solution.Shortage.MEMORY);
        assertThat(cramped.value()).isEmpty();
        assertThat(cramped.best()).isEmpty();
        Rows game = new Rows(7, 7, 5);
        assertThat(new Solver<>(game, game.start(), ROOMY, held -> {})
                        .solve(Duration.ZERO)
                        .shortage())
                .contains(Solution.Shortage.TIME);
    }

    @Test
    void luckAndSecretsAreRefused() {
        assertThatThrownBy(() -> solve(new DiceRace(), ROOMY)).hasMessageContaining("has luck or secrets");
        assertThatThrownBy(() -> solve(new CoinBoxes(), ROOMY)).hasMessageContaining("has luck or secrets");
    }

    private static <B extends Board, M extends Move> Solution<M> solve(Game<B, M> game, long positions) {
        return new Solver<>(game, game.rules().start(), positions, held -> {}).solve(Duration.ofHours(1));
    }

    private static Allowance ample() {
        return new Allowance(System.nanoTime() + Duration.ofHours(1).toNanos(), ROOMY, held -> {});
    }
}
