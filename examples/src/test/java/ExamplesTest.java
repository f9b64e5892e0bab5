import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.engine.conformance.Conformance;
import dev.plyboard.engine.conformance.ConformanceTest;
import dev.plyboard.engine.conformance.Failure;
import dev.plyboard.engine.conformance.Requirement;
import dev.plyboard.engine.conformance.Sampling;
import dev.plyboard.engine.cursor.RulesCursor;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExamplesTest {
    @Nested
    class TicTacToeConforms extends ConformanceTest<TicTacToe> {}

    @Nested
    class ConnectFourConforms extends ConformanceTest<ConnectFour> {}

    @Nested
    class FastConnectFourConforms extends ConformanceTest<FastConnectFour> {}

    @Nested
    class ReversiConforms extends ConformanceTest<Reversi> {}

    @Nested
    class HexConforms extends ConformanceTest<Hex> {}

    @Nested
    class KalahConforms extends ConformanceTest<Kalah> {}

    @Nested
    class NimConforms extends ConformanceTest<Nim> {}

    @Nested
    class NineMensMorrisConforms extends ConformanceTest<NineMensMorris> {}

    @ParameterizedTest
    @CsvSource({"TicTacToe, 45", "ConnectFour, 70", "Reversi, 100", "Hex, 100", "Kalah, 120", "Nim, 70", "Pig, 45"})
    void eachStaysShort(String name, int lines) throws IOException {
        assertThat(Files.readAllLines(Needs.checkout().resolve("examples/" + name + ".java")))
                .hasSizeLessThanOrEqualTo(lines);
    }

    @Test
    void perftAgreesWithTheKnownCounts() {
        assertThat(perft(new TicTacToe(), 9)).isEqualTo(127_872);
        assertThat(perft(new ConnectFour(), 7)).isEqualTo(823_536);
        assertThat(perft(new FastConnectFour(), 7)).isEqualTo(823_536);
        assertThat(perft(new Reversi(), 8)).isEqualTo(390_216);
    }

    private static <B extends Board, M extends Move> long perft(Game<B, M> game, int depth) {
        return RulesCursor.orFaster(game, game.rules().start()).perft(depth);
    }

    @Test
    void theLeakyGameIsCaughtInOneMove() {
        LeakyCoin game = new LeakyCoin();
        Failure failure = Conformance.check(game, game.settings(), Sampling.USUAL.withPatience(Duration.ofMinutes(2)))
                .failure()
                .orElseThrow();
        assertThat(failure.requirement()).isEqualTo(Requirement.SECRET);
        assertThat(failure.moves()).hasSize(1);
    }
}
