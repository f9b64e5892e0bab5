package dev.plyboard.cli.serve;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.testing.ApiClient;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Many games at once on loopback. Its name keeps it out of {@code mvn verify}; docs/http-api.md has the command.
 *
 * <p>Each game moves on a fixed schedule, and a move's time is counted from when it was due, so that a stall shows in
 * every move that it held up.
 */
class ServerBenchmark {
    private static final List<String> GAMES = List.of("go", "gomoku", "checkers");
    private static final int MOVES = Integer.getInteger("moves", 20);
    private static final long PACE = TimeUnit.MILLISECONDS.toNanos(Integer.getInteger("pace", 1000));

    /** Until the JIT compiler has done most of its work, which takes a core from the games. */
    private static final int WARM_UP_ROUNDS = Integer.getInteger("warmUp", 25);

    @TempDir
    Path home;

    @Test
    void holdsFiveHundredGames() throws Exception {
        try (ServerProcess server = new ServerProcess(home, List.of("-Xmx256m", "-XX:+ExitOnOutOfMemoryError"))) {
            for (int round = 0; round < WARM_UP_ROUNDS; round++) {
                play(server.client(), 12, 50, 0);
            }
            List<Match> all = new ArrayList<>();
            for (int games : List.of(50, 500)) {
                List<Match> matches = play(server.client(), games, MOVES, PACE);
                report(matches);
                all.addAll(matches);
            }
            requireEveryMoveAfterAKill(server, all);
        }
    }

    private static List<Match> play(ApiClient client, int games, int moves, long pace) throws Exception {
        List<Match> matches = IntStream.range(0, games)
                .mapToObj(number -> new Match(client, number))
                .toList();
        ExecutorService players = Executors.newFixedThreadPool(games);
        try {
            AtomicLong start = new AtomicLong();
            CyclicBarrier allSeated = new CyclicBarrier(games, () -> start.set(System.nanoTime() + pace));
            List<Future<?>> running = new ArrayList<>();
            for (int game = 0; game < games; game++) {
                Match match = matches.get(game);
                long delay = pace * game / games;
                running.add(players.submit(() -> match.play(moves, allSeated, () -> start.get() + delay, pace)));
            }
            for (Future<?> one : running) {
                one.get();
            }
        } finally {
            players.shutdownNow();
        }
        return matches;
    }

    private static void report(List<Match> matches) {
        double[] millis = matches.stream()
                .flatMap(match -> match.nanos.stream())
                .mapToDouble(nanos -> nanos / 1e6)
                .sorted()
                .toArray();
        System.out.printf(
                Locale.ROOT,
                "%d games, %d moves: median %.1f ms, 99th percentile %.1f ms, slowest %.1f ms%n",
                matches.size(),
                millis.length,
                millis[millis.length / 2],
                millis[millis.length * 99 / 100],
                millis[millis.length - 1]);
    }

    private static void requireEveryMoveAfterAKill(ServerProcess server, List<Match> matches) throws IOException {
        server.close();
        server.restart();
        ApiClient client = server.client();
        for (Match match : matches) {
            assertThat(client.state(match.id).path("line").findValuesAsText("text"))
                    .isEqualTo(match.line);
        }
        assertThat(server.log()).isEmpty();
        System.out.println("After SIGKILL and a restart, all " + matches.size() + " games have every move.");
    }

    /** One game with a clock, and an open connection for each of its two players. */
    private static final class Match {
        private static final String MOVE = "{\"text\":\"";

        final String id;
        final List<String> line = new ArrayList<>(List.of("Start"));
        final List<Long> nanos = new ArrayList<>();
        private final URI server;
        private final String token;
        private final Random random;

        Match(ApiClient client, int number) {
            String game = GAMES.get(number % GAMES.size());
            JsonNode ticket = client.post("/api/games", "{'start':{'game':'" + game + "'},'clock':'30m+5s'}")
                    .json();
            id = ticket.path("id").asText();
            token = ticket.path("token").asText();
            server = client.server();
            random = new Random(number);
        }

        /** A move is done when it has been acknowledged, and pushed to both players. */
        Match play(int moves, CyclicBarrier allSeated, LongSupplier first, long pace) throws Exception {
            try (BareConnection requests = new BareConnection(server);
                    BareConnection black = new BareConnection(server);
                    BareConnection white = new BareConnection(server)) {
                String state = "";
                for (BareConnection player : List.of(black, white)) {
                    player.watch("/api/games/" + id + "/updates");
                    state = player.nextMessage();
                }
                allSeated.await();
                for (int turn = 0; turn < moves && state.contains("\"phase\":\"playing\""); turn++) {
                    String move = anyMove(state);
                    long due = first.getAsLong() + turn * pace;
                    NANOSECONDS.sleep(due - System.nanoTime());
                    state = requests.post(
                            "/api/games/" + id + "/move",
                            token,
                            "{\"version\":" + turn + ",\"move\":\"" + move + "\"}");
                    assertThat(List.of(black.nextMessage(), white.nextMessage()))
                            .containsOnly(state);
                    nanos.add(System.nanoTime() - due);
                    line.add(move);
                }
            } finally {
                // Nobody is left waiting for a game that could not be seated.
                allSeated.reset();
            }
            return this;
        }

        private String anyMove(String state) {
            int from = state.indexOf("\"moves\":[");
            int to = state.indexOf("\"lastPath\"", from);
            int at = state.lastIndexOf(MOVE, random.nextInt(state.indexOf(MOVE, from), to)) + MOVE.length();
            return state.substring(at, state.indexOf('"', at));
        }
    }
}
