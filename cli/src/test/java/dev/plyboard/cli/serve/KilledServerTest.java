package dev.plyboard.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.cli.Cli;
import dev.plyboard.testing.ApiClient;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KilledServerTest {
    @TempDir
    Path home;

    @Test
    void everyAcknowledgedMoveOutlivesAKillInMidGame() throws IOException, InterruptedException {
        try (ServerProcess server = new ServerProcess(home)) {
            ApiClient client = server.client();
            assertThat(Cli.in(home).run("serve", "--port", "" + client.server().getPort()))
                    .satisfies(second -> assertThat(second.exit()).isEqualTo(2))
                    .satisfies(second ->
                            assertThat(second.err()).contains("is in use").hasLineCount(1));

            JsonNode counted = client.post("/api/games", "{'start':{'game':'go','options':{'size':'5'}}}")
                    .json();
            String countedId = counted.path("id").asText();
            client.holding(counted).play(countedId, "C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass pass");
            JsonNode marked = client.holding(counted)
                    .act(countedId, "toggle", "'cell':'D1'")
                    .json();

            List<JsonNode> tickets = Stream.of("go", "gomoku", "checkers")
                    .map(game -> client.post("/api/games", "{'start':{'game':'" + game + "'}}")
                            .json())
                    .toList();
            CountDownLatch underWay = new CountDownLatch(tickets.size());
            var playing = tickets.stream()
                    .map(ticket -> CompletableFuture.supplyAsync(
                            () -> playUntilCutOff(client, ticket, underWay), job -> new Thread(job).start()))
                    .toList();
            underWay.await();
            server.close();
            playing.forEach(CompletableFuture::join);
            server.restart();

            ApiClient again = server.client();
            assertThat(again.state(countedId)).as("the count under discussion").isEqualTo(marked);
            for (int game = 0; game < tickets.size(); game++) {
                List<String> acknowledged = playing.get(game).join();
                List<String> line = again.state(tickets.get(game).path("id").asText())
                        .path("line")
                        .findValuesAsText("text");
                assertThat(line.subList(1, line.size()))
                        .as("at most the move that was on its way may be there besides")
                        .startsWith(acknowledged.toArray(String[]::new))
                        .hasSizeLessThanOrEqualTo(acknowledged.size() + 1);
            }
            assertThat(server.log()).isEmpty();
        }
    }

    private static List<String> playUntilCutOff(ApiClient client, JsonNode ticket, CountDownLatch underWay) {
        String id = ticket.path("id").asText();
        List<String> acknowledged = new ArrayList<>();
        try {
            for (JsonNode state = client.state(id); state.path("phase").asText().equals("playing"); ) {
                JsonNode moves = state.at("/position/moves");
                String move = moves.get(acknowledged.size() * 37 % moves.size())
                        .path("text")
                        .asText();
                state = client.holding(ticket).play(id, move);
                acknowledged.add(move);
                if (acknowledged.size() == 6) {
                    underWay.countDown();
                }
            }
        } catch (UncheckedIOException killed) {
            // This is how the test ends a game.
        } finally {
            if (acknowledged.size() < 6) {
                underWay.countDown();
            }
        }
        return acknowledged;
    }
}
