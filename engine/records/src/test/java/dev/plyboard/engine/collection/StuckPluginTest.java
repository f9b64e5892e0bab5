package dev.plyboard.engine.collection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.grid.GridBoard;
import dev.plyboard.api.grid.Point;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.record.Readings;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.tree.Watchdog;
import dev.plyboard.testing.Noughts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StuckPluginTest {

    private final CountDownLatch mended = new CountDownLatch(1);
    private final AtomicInteger stuckCalls = new AtomicInteger();

    /** Its rules do not return from a fifth move, until they are mended. */
    private final class Looping extends Noughts {
        @Override
        public String id() {
            return "looping";
        }

        @Override
        public GridBoard play(GridBoard board, Point move) {
            if (board.grid().emptyPoints().size() == 5 && mended.getCount() > 0) {
                stuckCalls.incrementAndGet();
                try {
                    mended.await();
                } catch (InterruptedException givenUp) {
                    throw new CancellationException();
                }
            }
            return super.play(board, move);
        }
    }

    private final Catalogue catalogue = Catalogue.of(new Noughts()).withPlugins(List.of(new Looping()), List.of());
    private final Records records = new Records(catalogue).watchedBy(new Watchdog(Duration.ofMillis(500)));

    @TempDir
    Path home;

    @Test
    void aRecordThatTheRulesGetStuckInIsUnreadableAndTheNextIsRead() {
        String text = game("looping", "a1 b1 a2 b2 a3") + game("noughts", "a1");

        try (Readings games = records.read("test", text, Request.ANY)) {
            assertThat(games.next().problem().orElseThrow())
                    .contains("game 1", "the rules of looping failed", "has not returned");
            assertThat(games.next().status()).isEqualTo("ok");
        }
    }

    @Test
    void anIndexWaitsOnceForStuckRulesAndReadsTheirGamesAgainLater() throws IOException {
        Path club = Files.createDirectory(home.resolve("club"));
        Files.writeString(club.resolve("a.plyboard"), game("looping", "a1"));
        Files.writeString(
                club.resolve("b.plyboard"), game("looping", "a1 b1 a2 b2 a3").repeat(2));
        Files.writeString(club.resolve("c.plyboard"), game("noughts", "a1"));
        GameCollection games =
                new GameCollection(List.of(club.toString()), home.resolve("index"), catalogue, records, Request.ANY);

        GameCollection.State state = games.update(share -> {});

        assertThat(stuckCalls).hasValue(1);
        assertThat(state.faulty()).isEqualTo(3);
        assertThat(state.problem().orElseThrow()).contains("a.plyboard", "the rules of looping failed");
        assertThat(games.find(GameQuery.of("noughts"), 0, 0, none -> {})).isEqualTo(1);

        mended.countDown();
        games = new GameCollection(
                List.of(club.toString()), home.resolve("index"), catalogue, new Records(catalogue), Request.ANY);
        assertThat(games.update(share -> {})).isEqualTo(new GameCollection.State(2, 0, Optional.empty()));
        assertThat(games.find(GameQuery.of("looping"), 0, 0, none -> {})).isEqualTo(3);
    }

    private static String game(String id, String moves) {
        return "plyboard 1\ngame " + id + "\n1. " + moves.replace(" ", "\n1. ") + "\nend\n";
    }
}
