package dev.plyboard.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.cli.Folders;
import dev.plyboard.testing.ApiClient;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server is slow to start, so one is given all the games, killed, and started again. */
class GoResultsTest {
    /** With every stone alive Black wins this game, but Black's stone on H2 is dead. */
    private static final String GAME = "(;GM[1]SZ[9]RU[Japanese]KM[10.5]AB[ea:ei][hh]AW[fa:fi][hf]";

    @TempDir
    static Path home;

    private static ServerProcess server;
    private static String counted;
    private static String resigned;
    private static String handicapped;
    private static JsonNode disputed;

    @BeforeAll
    static void playAndRestart() throws IOException {
        Folders.copy(Needs.checkout().resolve("cli/src/test/resources/stored/handicap/data"), home);
        server = new ServerProcess(home);
        ApiClient client = server.client();
        counted = lastNode(client, GAME + ";B[];W[])");
        resigned = lastNode(client, GAME + "RE[B+R];B[aa])");
        String start = "{'start':{'game':'go','options':{'size':'9','handicap':'4'}}}";
        handicapped = client.post("/api/games", start).json().get("id").asText();
        disputed = client.post(
                        "/api/games",
                        "{'start':{'game':'go','options':{'size':'5'},'position':'start C1 D1 C2 D2 C3 D3 C4 D4 C5 D5 pass pass'},'seats':[{'kind':'me'},{'kind':'computer'}]}")
                .json();
        client.holding(disputed)
                .act(disputed.path("id").asText(), "toggle", "'cell':'D1'")
                .json();
        client.holding(disputed).act(disputed.path("id").asText(), "agree", "").json();
        server.close();
        server.restart();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void aReviewNamesTheWinnerAlsoAfterARestart() {
        ApiClient client = server.client();

        assertThat(client.get(counted).json().at("/position/outcome/text").asText())
                .isEqualTo("White wins: more territory and prisoners (37.5 to 36)");
        assertThat(client.post(counted + "/advice", "").json().get("chance").asDouble())
                .isZero();
        assertThat(client.get(resigned).json().at("/position/outcome/text").asText())
                .isEqualTo("Black wins: White resigned");
    }

    @Test
    void aHandicapGameKeepsTheKomiThatItBeganWith() {
        assertThat(server.client()
                        .get("/api/games/" + handicapped + "/record/sgf")
                        .text())
                .contains("KM[0.5]");
        assertThat(server.client()
                        .get("/api/games/jkxai3z6vv2vajrcc6wziucv/record/sgf")
                        .text())
                .contains("KM[7.5]");
    }

    @Test
    void theComputersDisputeOfAFalseCountOutlivesAKill() {
        String id = disputed.path("id").asText();
        ApiClient player = server.client().holding(disputed);

        assertThat(player.state(id).path("dispute")).hasToString("{\"seat\":1,\"dead\":[]}");
        assertThat(player.act(id, "agree", "").json().path("phase").asText()).isEqualTo("counting");
        player.act(id, "toggle", "'cell':'D1'").json();
        assertThat(player.act(id, "agree", "")
                        .json()
                        .at("/position/outcome/text")
                        .asText())
                .startsWith("White wins");
    }

    private static String lastNode(ApiClient client, String sgf) {
        String id = client.send("POST", "/api/uploads", sgf.getBytes(UTF_8))
                .json()
                .get("id")
                .asText();
        JsonNode nodes = client.get("/api/reviews/" + id).json().get("nodes");
        return "/api/games/" + id + "/nodes/"
                + nodes.get(nodes.size() - 1).get("id").asText();
    }
}
