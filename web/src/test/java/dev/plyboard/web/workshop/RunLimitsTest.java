package dev.plyboard.web.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import com.google.common.base.Ticker;
import dev.plyboard.engine.comparison.MoveLine;
import dev.plyboard.engine.workshop.SubmittedGame;
import io.javalin.http.NotFoundResponse;
import io.javalin.http.TooManyRequestsResponse;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class RunLimitsTest {
    @Test
    void aFullQueueRefusesAndAFailedJobFreesItsPlace() throws Exception {
        RunQueue queue = new RunQueue(1, 0);

        assertThatThrownBy(() -> queue.pass(() -> queue.pass(() -> "second")))
                .isInstanceOf(TooManyRequestsResponse.class);
        assertThat(queue.pass(() -> "third")).isEqualTo("third");
    }

    @Test
    void gamesAreClosedWhenTooManyWhenIdleAndWithTheServer() {
        Ticker ticker = mock(Ticker.class);
        SubmittedGame oldest = mock(SubmittedGame.class);
        SubmittedGame idle = mock(SubmittedGame.class);
        SubmittedGame latest = mock(SubmittedGame.class);
        try (RunningGames games = new RunningGames(ticker, 2)) {
            games.add(oldest, "Game.java");
            String id = games.add(idle, "Game.java");
            when(ticker.read()).thenReturn(Duration.ofMinutes(2).toNanos());
            games.add(latest, "Game.java");
            verify(oldest).close();
            verify(idle, never()).close();

            when(ticker.read()).thenReturn(Duration.ofMinutes(4).toNanos());
            assertThatThrownBy(() -> games.at(id, MoveLine.START)).isInstanceOf(NotFoundResponse.class);
            verify(idle).close();
            verify(latest, never()).close();
        }
        verify(latest).close();
    }
}
