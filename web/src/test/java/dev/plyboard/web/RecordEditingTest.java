package dev.plyboard.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.engine.record.format.RecordLimits;
import dev.plyboard.testing.ApiClient;
import dev.plyboard.web.http.Limits;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecordEditingTest extends ServerFixture {
    private static final String FORKED = "tag result 1-0\n1. a1\n(\n1. b1\n)\n2. c3\ncomment kept\n";

    private ApiClient owner;
    private String review;
    private JsonNode first;

    @Test
    void aDeletedBranchComesBackInItsPlaceWithItsCommentsAndTheResult() {
        open(FORKED);
        JsonNode deleted = owner.send("DELETE", node(1), "").json().path("review");
        assertThat(texts(deleted)).containsExactly("Start", "b1");
        assertThat(deleted.path("undoable").asInt()).isEqualTo(1);
        assertThat(stranger.post(review + "/undelete", "").status()).isEqualTo(403);

        owner.post(review + "/undelete", "").json();
        assertThat(owner.post(review + "/undelete", "").refusal()).startsWith("409 the server remembers no deletion");
        restart();
        JsonNode restored = stranger.get(review).json();
        assertThat(restored.path("nodes")).isEqualTo(first.path("nodes"));
        assertThat(restored.at("/tags/result").asText()).isEqualTo("1-0");
    }

    @Test
    void deletionsAreUndoneInTheirOrderAfterARestart() {
        open("tag result W+R\n1. a1\n(\n1. b1\ncomment \"two\\nlines\"\n2. b2\n(\n2. b1\n)\n)\n2. c3\ncomment kept\n");
        String download = review.replace("reviews", "games") + "/record/plyboard";
        String whole = stranger.get(download).text();
        String end = node(3).replace("reviews", "games");
        JsonNode outcome = stranger.get(end).json().at("/position/outcome");
        owner.send("DELETE", node(2), "").json();
        owner.send("DELETE", node(1), "").json();
        restart();
        assertThat(stranger.get(review).json().path("undoable").asInt()).isEqualTo(2);
        assertThat(stranger.get(download).text()).doesNotContain("kept", "lines");
        again(owner).post(review + "/undelete", "").json();
        assertThat(stranger.get(end).json().at("/position/outcome"))
                .isEqualTo(outcome)
                .asString()
                .contains("resigned");
        restart();
        assertThat(again(owner)
                        .post(review + "/undelete", "")
                        .json()
                        .at("/review/undoable")
                        .asInt())
                .isZero();
        assertThat(stranger.get(download).text()).isEqualTo(whole);
    }

    @Test
    void aBranchComesBackUnderItsOwnTwinOfAMoveGivenTwice() {
        open("1. a1\n(\n1. a1\n2. b2\n3. b3\n)\n2. c3\n");
        owner.send("DELETE", node(4), "").json();
        assertThat(owner.post(review + "/undelete", "").json().at("/review/nodes"))
                .isEqualTo(first.path("nodes"));

        owner.send("DELETE", node(5), "").json();
        owner.post(node(2) + "/promote", "").json();
        assertThat(texts(owner.post(review + "/undelete", "").json().path("review")))
                .containsExactly("Start", "a1", "a1", "b2", "c3", "b3");
    }

    @Test
    void notesBetweenMovesComeBackAndOnlyTheLastTwentyDeletionsDo() {
        open("remark\ncomment first\n1. a1\n" + "remark\n".repeat(21));
        for (int last = 23; last > 2; last--) {
            owner.send("DELETE", node(last), "").json();
        }
        for (int undone = 0; undone < 20; undone++) {
            owner.post(review + "/undelete", "").json();
        }
        assertThat(owner.post(review + "/undelete", "").status()).isEqualTo(409);
        assertThat(stranger.get(review).json().path("nodes")).hasSize(23);
    }

    @Test
    void twoTabsDoNotEraseEachOthersNamesOrComments() {
        open(FORKED);
        owner.send("PUT", review + "/names/0", "{'name':'Ann'}").json();
        assertThat(owner.send("PUT", review + "/names/1", "{'name':'Bob'}")
                        .json()
                        .at("/review/names"))
                .hasToString("[\"Ann\",\"Bob\"]");
        assertThat(owner.send("PUT", review + "/names/2", "{'name':'Cy'}").status())
                .isEqualTo(400);

        String comment = node(3) + "/comment";
        owner.send("PUT", comment, "{'text':'one','was':'kept'}").json();
        owner.send("PUT", comment, "{'text':'one','was':'kept'}").json();
        assertThat(owner.send("PUT", comment, "{'text':'other','was':'kept'}").status())
                .isEqualTo(409);
    }

    @Test
    void anEditAnswersWithItsChangesUnlessAnotherCameBetween() {
        open(FORKED);
        String move = node(2) + "/move?since=" + first.path("revision").asText();
        JsonNode brief = owner.post(move, "{'move':'d4'}").json().path("review");
        assertThat(brief.has("nodes")).isFalse();
        assertThat(brief.at("/changes/1").findValuesAsText("text")).containsExactly("b1", "d4");
        assertThat(texts(owner.post(move, "{'move':'d3'}").json().path("review")))
                .containsExactly("Start", "a1", "b1", "c3", "d4", "d3");
    }

    @Test
    void aMoveGivenTwiceHasTheSameIdsAfterAnEditAsAfterARestart() {
        open("1. a1\n(\n1. a1\n2. b2\n)\n2. c3\n");
        JsonNode edited = owner.post(node(2) + "/promote", "").json().at("/review/nodes");
        restart();
        assertThat(stranger.get(review).json().path("nodes")).isEqualTo(edited);
    }

    @Test
    void aReviewMayBeLargerThanAGameAndItsEditsStayBrief() {
        open("1. a1\n" + "(\n1. b1\n2. b2\n)\n".repeat(2) + "remark\n".repeat(Limits.USUAL.nodes()));
        JsonNode edited = owner.post(
                        node(2) + "/move?since=" + first.path("revision").asText(), "{'move':'d4'}")
                .json();
        assertThat(edited.at("/review/changes").size()).isEqualTo(3);
        restart();
        assertThat(texts(stranger.get(review).json()))
                .hasSize(Limits.USUAL.nodes() + 7)
                .contains("d4");
    }

    @Test
    void anEditPastTheLimitOfARecordIsRefusedThoughTheLinesAreUnplayed() {
        open("1. a1\n(\n1. b1\n2. b1\n" + "remark\n".repeat(RecordLimits.NODES - 1200) + ")\n"
                + "remark\n".repeat(1196));
        assertThat(owner.post(node(1) + "/move", "{'move':'d3'}").refusal())
                .startsWith("413 once saved, the game has more than");
    }

    @Test
    void aPositionInWhichTheGameIsOverIsNoStart() {
        String over = "'start':{'game':'three','position':'start a1 a2 b1 b2 c1'}";
        assertThat(stranger.post("/api/positions", "{" + over + "}")
                        .json()
                        .path("problem")
                        .asText())
                .startsWith("the game would be over before it began. Black wins");
        assertThat(stranger.post("/api/games", "{" + over + "}").refusal()).startsWith("400 the game would be over");
    }

    private void open(String statements) {
        byte[] record = ("plyboard 1\ngame three\n" + statements + "end\n").getBytes(UTF_8);
        JsonNode opened = stranger.send("POST", "/api/uploads", record).json();
        owner = stranger.holding(opened);
        review = "/api/reviews/" + opened.path("id").asText();
        first = stranger.get(review).json();
    }

    private String node(int index) {
        return review + "/nodes/" + first.path("nodes").path(index).path("id").asText();
    }

    private static List<String> texts(JsonNode review) {
        return review.path("nodes").findValuesAsText("text");
    }
}
