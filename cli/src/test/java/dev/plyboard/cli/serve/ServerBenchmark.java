package dev.plyboard.cli.serve;

import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.testing.ApiClient;
import java.io.IOException;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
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
    private static final long PACE = TimeUnit.MILLISECONDS.toNanos(Integer.getInteger("pace", 2000));

    @TempDir
    Path home;

    @Test
    void holdsFiveHundredGames() throws Exception {
        try (ServerProcess server = new ServerProcess(home, List.of("-Xmx256m", "-XX:+ExitOnOutOfMemoryError"))) {
            play(server.client(), 12, 200, 0);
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
            long start = System.nanoTime() + pace;
            List<Future<?>> running = new ArrayList<>();
            for (int game = 0; game < games; game++) {
                Match match = matches.get(game);
                long first = start + pace * game / games;
                running.add(players.submit(() -> match.play(moves, first, pace)));
            }
            for (Future<?> one : running) {
                one.get();
            }
        } finally {
            players.shutdownNow();
            matches.forEach(match -> match.sockets.forEach(WebSocket::abort));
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
        final String id;
        final List<String> line = new ArrayList<>(List.of("Start"));
        final List<Long> nanos = new ArrayList<>();
        final List<WebSocket> sockets = new ArrayList<>();
        private final ApiClient client;
        private final Random random;
        private volatile String awaited = "nothing yet";
        private volatile List<CompletableFuture<Void>> told = List.of();
        private JsonNode state;

        Match(ApiClient stranger, int number) {
            String game = GAMES.get(number % GAMES.size());
            JsonNode ticket = stranger.post("/api/games", "{'start':{'game':'" + game + "'},'clock':'30m+5s'}")
                    .json();
            id = ticket.path("id").asText();
            client = stranger.holding(ticket);
            random = new Random(number);
            state = client.state(id);
            for (int player : List.of(0, 1)) {
                sockets.add(client.watch(id, text -> hear(player, text)).join());
            }
        }

        /** A move is done when it has been acknowledged, and pushed to both players. */
        Match play(int moves, long first, long pace) throws Exception {
            for (int turn = 0; turn < moves && state.path("phase").asText().equals("playing"); turn++) {
                JsonNode legal = state.at("/position/moves");
                String move =
                        legal.get(random.nextInt(legal.size())).path("text").asText();
                told = List.of(new CompletableFuture<>(), new CompletableFuture<>());
                awaited = "\"version\":" + (turn + 1) + ",";
                long due = first + turn * pace;
                NANOSECONDS.sleep(due - System.nanoTime());
                state = client.post("/api/games/" + id + "/move", "{'version':" + turn + ",'move':'" + move + "'}")
                        .json();
                for (int player : List.of(0, 1)) {
                    assertThat(told.get(player))
                            .as(
                                    "the push of move %d to %s, in version %s",
                                    turn + 1, sockets.get(player), state.path("version"))
                            .succeedsWithin(ApiClient.PATIENCE);
                }
                nanos.add(System.nanoTime() - due);
                line.add(move);
            }
            return this;
        }

        private void hear(int player, String text) {
            if (text.contains(awaited)) {
                told.get(player).complete(null);
            }
        }
    }
}
