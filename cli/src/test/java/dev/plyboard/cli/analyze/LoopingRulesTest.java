package dev.plyboard.cli.analyze;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.grid.GridBoard;
import dev.plyboard.api.grid.Point;
import dev.plyboard.cli.Cli;
import dev.plyboard.engine.tree.Watchdog;
import dev.plyboard.testing.Noughts;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoopingRulesTest {
    private static final Semaphore NEVER = new Semaphore(0);

    @TempDir
    Path home;

    public static class Looping extends Noughts {
        @Override
        public String id() {
            return "looping";
        }

        @Override
        public GridBoard play(GridBoard board, Point move) {
            NEVER.acquireUninterruptibly();
            throw new IllegalStateException("released");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"analyze looping", "solve looping", "explain looping b2", "show looping --moves b2"})
    void aCommandIsGivenUpWithAnError(String command) {
        Cli.Result result = Cli.in(home)
                .offering(new Looping())
                .with(Watchdog.class, new Watchdog(Duration.ofMillis(200)))
                .run(command.split(" "));
        NEVER.release();

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("the rules of looping failed", "has not returned");
    }
}
