package dev.plyboard.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.testing.ApiClient;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TeachingRoutesTest {
    private static final String SNAPBACK = "/api/lessons/go/snapback";

    @Test
    void aServerForAClassKeepsNoProgressAndRefusesBadRequests(@TempDir Path home) throws IOException {
        try (ServerProcess server = new ServerProcess(home, "--allow-host", "class.test")) {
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
            assertThat(client.get("/api/catalogue/go/rules?variant=none").status())
                    .isEqualTo(400);

            String inquiry = "{'start':{'game':'go'},'moves':[%s],'attempt':{'move':'D4'}}";
            assertThat(client.post("/api/explanations", inquiry.formatted("'D4'"))
                            .text())
                    .contains("[occupied]", "GoRules.occupied");
            assertThat(client.post("/api/explanations", inquiry.formatted("'D4','D4'"))
                            .status())
                    .isEqualTo(422);
            assertThat(server.log()).isEmpty();
        }
    }
}
