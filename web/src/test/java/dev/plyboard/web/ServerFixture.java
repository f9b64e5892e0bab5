package dev.plyboard.web;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.spy;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ticker;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.file.DataFolder;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.storage.SavedGames;
import dev.plyboard.engine.tree.Watchdog;
import dev.plyboard.testing.ApiClient;
import dev.plyboard.web.http.Address;
import dev.plyboard.web.http.Limits;
import dev.plyboard.web.workshop.WorkshopOptions;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A server of its own for each test, on a free port, whose clocks move only when the test says. */
abstract class ServerFixture {
    static final String THREE = "'start':{'game':'three'}";

    @TempDir
    Path home;

    final Catalogue catalogue = catalogue();
    final Records records = new Records(catalogue);
    Players players = spy(new Players());
    final AtomicLong nanos = new AtomicLong();
    Ticker ticker = new Ticker() {
        @Override
        public long read() {
            return nanos.get();
        }
    };
    /** It goes on across a restart, so that a server that drew a new key would get another. */
    final RandomGenerator seeds = new SplittableRandom(1);

    Limits limits = Limits.USUAL;
    WorkshopOptions workshop = WorkshopOptions.USUAL;
    Watchdog watchdog = new Watchdog(ApiClient.PATIENCE);
    Server server;
    ApiClient stranger;

    /** A game, and a client for each of its two seats. */
    record Sat(String id, ApiClient black, ApiClient white) {}

    Catalogue catalogue() {
        return Catalogue.of(new Games.Three(), new Games.Odd());
    }

    @BeforeEach
    void start() {
        server = startAt(new Address(Address.LOOPBACK, 0, List.of("games.test")));
        stranger = ApiClient.of(server.url());
    }

    @AfterEach
    void stop() {
        server.close();
    }

    void restart() {
        stop();
        start();
    }

    Server startAt(Address address) {
        ServerDependencies dependencies = new ServerDependencies(
                catalogue, players, records, new DataFolder(home), terminalGames(), Clock.systemUTC(), seeds);
        return Server.start(address, dependencies, binder -> {
            binder.bind(Ticker.class).toInstance(ticker);
            binder.bind(Watchdog.class).toInstance(watchdog);
            binder.bind(Limits.class).toInstance(limits);
            binder.bind(WorkshopOptions.class).toInstance(workshop);
        });
    }

    SavedGames terminalGames() {
        return new SavedGames(new DataFolder(home), records, Clock.systemUTC());
    }

    void pass(int seconds) {
        nanos.addAndGet(Duration.ofSeconds(seconds).toNanos());
    }

    /** A game in which every person's seat is the caller's. */
    Sat alone(String fields) {
        JsonNode ticket = stranger.post("/api/games", "{" + fields + "}").json();
        return new Sat(ticket.path("id").asText(), stranger.holding(ticket), stranger.holding(ticket));
    }

    /** A game between Ann and Bob. */
    Sat friends(String fields) {
        JsonNode ticket = stranger.post(
                        "/api/games", "{" + fields + ",'seats':[{'kind':'me','name':'Ann'},{'kind':'friend'}]}")
                .json();
        String id = ticket.path("id").asText();
        JsonNode guest = stranger.post(
                        "/api/games/" + id + "/join", "{'name':'Bob','invitation':" + ticket.get("invitation") + "}")
                .json();
        return new Sat(id, stranger.holding(ticket), stranger.holding(guest));
    }

    /** The holder of a token, as a client of the server that is running now. */
    ApiClient again(ApiClient before) {
        return new ApiClient(stranger.http(), stranger.server(), before.token());
    }

    BlockingQueue<String> watch(String game) {
        BlockingQueue<String> states = new LinkedBlockingQueue<>();
        stranger.watch(game, states::add).join();
        return states;
    }

    static JsonNode await(BlockingQueue<String> states, Predicate<JsonNode> wanted) throws InterruptedException {
        while (true) {
            String text = states.poll(ApiClient.PATIENCE.toSeconds(), SECONDS);
            assertThat(text).as("a pushed state").isNotNull();
            JsonNode state = ApiClient.parse(text);
            if (wanted.test(state)) {
                return state;
            }
        }
    }

    static String moves(JsonNode state) {
        List<String> line = state.path("line").findValuesAsText("text");
        return String.join(" ", line.subList(1, line.size()));
    }

    static String outcome(JsonNode state) {
        return state.at("/position/outcome/text").asText();
    }
}
