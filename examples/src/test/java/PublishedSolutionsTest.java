import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.api.Violation;
import dev.plyboard.api.grid.GridBoard;
import dev.plyboard.api.grid.Point;
import dev.plyboard.engine.search.Proof;
import dev.plyboard.engine.solver.Solution;
import dev.plyboard.engine.solver.Solver;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The solver against results that others have published. */
class PublishedSolutionsTest {
    /** Bouton: the mover loses just when the heaps' sizes, added in binary without carrying, come to 0. */
    @Test
    void nimIsLostWhenItsHeapsCancel() {
        Nim nim = new Nim();
        assertThat(solve(nim, nim.start()).value()).contains(Proof.LOSS);
        for (Point take : nim.legalMoves(nim.start())) {
            Nim.Heaps after = nim.play(nim.start(), take);
            Nim.Heaps answered = nim.play(after, solve(nim, after).best().orElseThrow());
            int sum = 0;
            for (int heap = 0; heap < 4; heap++) {
                int column = heap;
                sum ^= (int) answered.matches().stream()
                        .filter(match -> match.x() == column)
                        .count();
            }
            assertThat(sum).isZero();
        }
    }

    /** Tromp's tables. */
    @Test
    void connectFourOnFourByFourIsADrawOf161029Positions() {
        ConnectFour small = new ConnectFour() {
            @Override
            public Optional<Violation> check(GridBoard board, Column column) {
                return board.grid().isEmpty(new Point(column.x(), 3))
                        ? Optional.empty()
                        : Optional.of(Violation.of("full", "it is full"));
            }
        };
        Solution<?> solution = solve(small, GridBoard.empty(4, 4));
        assertThat(solution.value()).contains(Proof.DRAW);
        assertThat(solution.positions()).isEqualTo(161_029);
    }

    /** The first player wins Hex, so under the swap rule the second does. */
    @Test
    void hexWithTheSwapRuleIsLostForTheFirstPlayer() {
        Hex hex = new Hex();
        var small = hex.with(hex.settings().with("size", "3"));
        assertThat(solve(small, small.rules().start()).value()).contains(Proof.LOSS);
    }

    /** Irving, Donkers and Uiterwijk, Solving Kalah. */
    @Test
    void kalahWithOneSeedInEachOfSixHousesIsWon() {
        Kalah.Ring start = new Kalah.Ring(List.of(1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 1, 0), Side.FIRST);
        assertThat(solve(new Kalah(), start).value()).contains(Proof.WIN);
    }

    private static <B extends Board, M extends Move> Solution<M> solve(Game<B, M> game, B board) {
        return new Solver<>(game, board, 1_000_000, held -> {}).solve(Duration.ofHours(1));
    }
}
