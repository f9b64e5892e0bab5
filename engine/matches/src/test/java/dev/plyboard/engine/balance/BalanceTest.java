package dev.plyboard.engine.balance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.Game;
import dev.plyboard.api.grid.GridBoard;
import dev.plyboard.api.grid.Point;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.tree.BrokenRulesException;
import dev.plyboard.engine.tree.Watchdog;
import dev.plyboard.testing.DiceRace;
import dev.plyboard.testing.Noughts;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class BalanceTest {
    @Test
    void randomTicTacToeHasItsExactFiguresWithinTheIntervals() {
        Balance balance = measure(new Noughts(), 2_000, 2);
        assertHolds(balance.wins().get(0), 737 / 1260.0);
        assertHolds(balance.wins().get(1), 121 / 420.0);
        assertHolds(balance.draws(), 8 / 63.0);
        assertHolds(balance.advantageOf(0), 737 / 1260.0 - 121 / 420.0);
        assertHolds(balance.length(), 3203 / 420.0);
        assertThat(balance.branching(0, 2)).isEqualTo(new Interval(8.5, 8.5, 8.5));
        assertThat(balance.endedWithin(0, 4).value()).isZero();
    }

    @Test
    void rollsAreNoTurnsAndThreadsChangeNothing() {
        Balance balance = measure(new DiceRace(), 50, 1);
        assertThat(balance.branching().value()).isEqualTo(2);
        assertThat(measure(new DiceRace(), 50, 3).length()).isEqualTo(balance.length());
    }

    @Test
    void rulesThatLoopEndTheReportWithAnError() {
        Semaphore never = new Semaphore(0);
        Noughts looping = new Noughts() {
            @Override
            public GridBoard play(GridBoard board, Point move) {
                never.acquireUninterruptibly();
                return board;
            }
        };
        var method = new Balance.Method("random", 2, 1_000, 1, 1);
        assertThatThrownBy(() -> Balance.measure(
                        looping, new Players(), method, done -> {}, new Watchdog(Duration.ofMillis(200))))
                .isInstanceOf(BrokenRulesException.class)
                .hasMessageContaining("has not returned");
        never.release();
    }

    @Test
    void aShareOfNoneStillHasAnUpperBound() {
        assertThat(Interval.ofShare(0, 10).high()).isBetween(0.277, 0.278);
    }

    private static void assertHolds(Interval measured, double truth) {
        assertThat(truth).isBetween(measured.low(), measured.high());
        assertThat(measured.high() - measured.low()).isLessThan(0.13);
    }

    private static Balance measure(Game<?, ?> game, int games, int threads) {
        return Balance.measure(game, new Players(), new Balance.Method("random", games, 1_000, threads, 1), done -> {});
    }
}
