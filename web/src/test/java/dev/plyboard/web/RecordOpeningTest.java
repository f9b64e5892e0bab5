package dev.plyboard.web;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.testing.ApiClient;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;

class RecordOpeningTest extends ServerFixture {
    @Test
    void theClaimedResultGoesWithTheMainLineThatItWasAbout() {
        String record = "plyboard 1\ngame three\ntag result 1-0\n1. a1\n(\n1. b1\n)\nend\n";
        JsonNode opened =
                stranger.send("POST", "/api/uploads", record.getBytes(UTF_16)).json();
        String review = "/api/reviews/" + opened.path("id").asText();
        JsonNode before = stranger.get(review).json();
        assertThat(before.at("/tags/result").asText()).isEqualTo("1-0");
        stranger.holding(opened)
                .post(review + "/nodes/" + before.at("/nodes/2/id").asText() + "/promote", "")
                .json();
        assertThat(stranger.get(review).json().path("tags").has("result")).isFalse();
    }

    @Test
    void anUploadMayNameItsEncoding() {
        byte[] record = "plyboard 1\ngame three\ntag event Müller\nend\n".getBytes(Charset.forName("IBM850"));
        JsonNode opened =
                stranger.send("POST", "/api/uploads?encoding=cp850", record).json();

        assertThat(stranger.get("/api/reviews/" + opened.path("id").asText())
                        .json()
                        .at("/tags/event")
                        .asText())
                .isEqualTo("Müller");
        assertThat(stranger.send("POST", "/api/uploads?encoding=klingon", record)
                        .status())
                .isEqualTo(400);
    }

    @Test
    void everyKindOfEditIsSavedAndNodesKeepTheirIds() {
        JsonNode opened = stranger.post("/api/reviews", "{'start':{'game':'three','position':'start a1 b2 c3'}}")
                .json();
        ApiClient owner = stranger.holding(opened);
        String id = opened.path("id").asText();
        String review = "/api/reviews/" + id;
        JsonNode nodes = stranger.get(review).json().path("nodes");
        String first = "/nodes/" + nodes.at("/1/id").asText();
        assertThat(stranger.send("PUT", review + first + "/comment", "{'text':'x'}")
                        .status())
                .isEqualTo(403);

        String variation = owner.post(review + first + "/move", "{'move':'d4'}")
                .json()
                .path("node")
                .asText();
        owner.post(review + first + "/move", "{'move':'d4'}").json();
        owner.post(review + "/nodes/" + variation + "/promote", "").json();
        owner.send("DELETE", review + "/nodes/" + nodes.at("/3/id").asText(), "")
                .json();
        owner.send("PUT", review + "/names", "{'names':['<b>Ann','']}").json();
        owner.send("PUT", review + first + "/comment", "{'text':'two\\nlines'}").json();
        restart();

        JsonNode saved = stranger.get(review).json();
        assertThat(saved.path("nodes").findValuesAsText("text")).containsExactly("Start", "a1", "d4", "b2");
        assertThat(saved.at("/nodes/2/id").asText()).isEqualTo(variation);
        assertThat(saved.at("/names/0").asText()).isEqualTo("<b>Ann");
        assertThat(stranger.get("/api/games/" + id + first)
                        .json()
                        .path("comment")
                        .asText())
                .isEqualTo("two\nlines");
    }

    @Test
    void aDownloadedRecordHoldsNoSecretAndOpensAgainInAnyEncoding() {
        Sat game = friends(THREE);
        game.black().play(game.id(), "a1");
        String text =
                stranger.get("/api/games/" + game.id() + "/record/plyboard").text();
        assertThat(text).contains("Ann").doesNotContain("lock", "owner");

        JsonNode opened =
                stranger.send("POST", "/api/uploads", text.getBytes(UTF_16)).json();
        JsonNode review =
                stranger.get("/api/reviews/" + opened.path("id").asText()).json();
        assertThat(review.path("names")).hasToString("[\"Ann\",\"Bob\"]");
        assertThat(review.path("nodes").findValuesAsText("text")).containsExactly("Start", "a1");
    }

    @Test
    void aGameCannotBeEditedAsAReview() {
        Sat game = friends(THREE);
        String root = stranger.state(game.id()).at("/line/0/id").asText();
        assertThat(game.black()
                        .post("/api/reviews/" + game.id() + "/nodes/" + root + "/move", "{'move':'a1'}")
                        .status())
                .isEqualTo(404);
    }

    @Test
    void aPastedPositionFindsItsGameAndAnythingElseIsExplained() {
        JsonNode opened = stranger.send("POST", "/api/uploads", "..../.X../..../.... w\n".getBytes(UTF_8))
                .json();
        String node = "/api/games/" + opened.path("id").asText() + "/nodes/"
                + opened.path("node").asText();
        assertThat(stranger.get(node).json().at("/position/text").asText()).isEqualTo("..../.X../..../.... w");
        assertThat(stranger.get(node + "/picture/svg").text()).contains("<svg");

        assertThat(stranger.send("POST", "/api/uploads", "start".getBytes(UTF_8))
                        .refusal())
                .isEqualTo("400 this position fits Odd and Three; choose its game");
        assertThat(stranger.send("POST", "/api/uploads?name=a.txt", "dear diary".getBytes(UTF_8))
                        .refusal())
                .startsWith("400 a.txt: the file holds no game");
    }

    @Test
    void aSetUpAppliesItsEditsInOrder() {
        String edits = "[{'cell':'a1','piece':0},{'clear':true},{'cell':'b1','piece':1},{'cell':'c1','piece':0},"
                + "{'cell':'c1'},{'turn':1}]";
        JsonNode draft = stranger.post("/api/positions", "{" + THREE + ",'edits':" + edits + "}")
                .json();
        assertThat(draft.at("/start/position").asText()).isEqualTo("..../..../..../.O.. w");
        assertThat(stranger.post("/api/positions", "{" + THREE + ",'edits':[{'cell':'a1','piece':2}]}")
                        .refusal())
                .isEqualTo("400 a piece runs from 0 to 1, not 2");
    }
}
