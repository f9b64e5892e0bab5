package dev.plyboard.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.testing.ApiClient;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TeachingRoutesTest {
    private static final String SNAPBACK = "/api/lessons/go/snapback";

    @TempDir
    static Path home;

    private static ServerProcess server;

    @BeforeAll
    static void start() throws IOException {
        server = new ServerProcess(home, "--allow-host", "class.test");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void aServerForAClassKeepsNoProgressAndRefusesBadRequests() throws IOException {
        ApiClient client = server.client();
        JsonNode done = client.post(SNAPBACK, "{'solved':['B1'],'attempt':{'path':['B1']}}")
                .json();
        assertThat(done.at("/answer/right").asBoolean()).isTrue();
        assertThat(done.has("task")).isFalse();
        assertThat(home.resolve("progress.txt")).doesNotExist();

        assertThat(client.post(SNAPBACK, "{'solved':['A1']}").text()).contains("does not solve its task");
        assertThat(client.post(SNAPBACK, "{'solved':[null]}").status()).isEqualTo(400);
        assertThat(client.post(SNAPBACK, "{'attempt':{}}").status()).isEqualTo(400);
        assertThat(client.post("/api/lessons/go/none", "{}").status()).isEqualTo(404);
        assertThat(client.get("/api/catalogue/go/rules?variant=none").status()).isEqualTo(400);

        String inquiry = "{'start':{'game':'go'},'moves':[%s],'attempt':{'move':'D4'}}";
        assertThat(client.post("/api/explanations", inquiry.formatted("'D4'")).text())
                .contains("[occupied]", "GoRules.occupied");
        assertThat(client.post("/api/explanations", inquiry.formatted("'D4','D4'"))
                        .status())
                .isEqualTo(422);
        assertThat(server.log()).isEmpty();
    }

    /** Clicks on one cell and on two, most of which spell no move at all. */
    @Test
    void inEveryGameWhyAgreesWithTheRefusalAndTheBookHasItsRule() throws IOException {
        for (Catalogue.Listing game :
                Catalogue.discover(getClass().getClassLoader()).listings()) {
            JsonNode ticket = server.client()
                    .post("/api/games", "{'start':{'game':'" + game.id() + "'}}")
                    .json();
            ApiClient client = server.client().holding(ticket);
            String id = ticket.path("id").asText();
            JsonNode state = client.state(id);
            List<String> cells = state.at("/position/scene/places").findValuesAsText("cell");
            String last = quoted(cells.isEmpty() ? "none" : cells.get(cells.size() - 1));
            String middle = quoted(cells.isEmpty() ? "none" : cells.get(cells.size() / 2));
            assertWhyAgrees(client, id, "'path':[" + last + "," + middle + "," + last + "]");
            assertWhyAgrees(client, id, "'path':[" + middle + "]");
        }
        assertThat(server.log()).isEmpty();
    }

    /** The client turns each apostrophe into a quotation mark, and "White's bar" must keep its own. */
    private static String quoted(String cell) {
        return "'" + cell.replace("'", "\\u0027") + "'";
    }

    private static void assertWhyAgrees(ApiClient client, String id, String attempt) {
        String seat = "?seat=" + client.state(id).path("seatToMove");
        JsonNode line = client.get("/api/games/" + id + seat).json().at("/state/line");
        String node = "/api/games/" + id + "/nodes/"
                + line.get(line.size() - 1).path("id").asText();
        JsonNode why =
                client.post(node + "/explanation" + seat, "{" + attempt + "}").json();
        ApiClient.Answer tried = client.act(id, "move", attempt);
        assertThat(tried.status()).as(tried.text()).isEqualTo(why.path("legal").asBoolean() ? 200 : 422);
        if (tried.status() == 422) {
            JsonNode error = ApiClient.parse(tried.text()).path("error");
            assertThat(why.path("steps").findValuesAsText("text"))
                    .last()
                    .isEqualTo("Refused: " + error.path("message").asText() + " ["
                            + error.path("rule").asText() + "]");
            assertThat(why.path("book")).isEqualTo(error.path("book"));
            String book = error.path("book")
                    .asText()
                    .replaceFirst("/rules/(.*)/(.*)#", "/api/catalogue/$1/rules?variant=$2&rule=");
            assertThat(client.get(book).json().findValues("rule")).contains(error.path("rule"));
        }
    }
}
