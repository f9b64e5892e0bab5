package dev.plyboard.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.testing.ApiClient;
import dev.plyboard.testing.Noughts;
import dev.plyboard.web.http.Address;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReviewTest extends ServerFixture {
    @Override
    Catalogue catalogue() {
        return Catalogue.of(new Noughts());
    }

    @Test
    void aGameIsJudgedAnnotatedAndMadeIntoPuzzles() throws InterruptedException {
        JsonNode ticket = stranger.post("/api/reviews", "{'start':{'game':'noughts','position':'start b2 b1 a1'}}")
                .json();
        String id = ticket.path("id").asText();
        String path = "/api/games/" + id + "/judgements";
        String notes = "/api/reviews/" + id + "/judgements";
        ApiClient owner = stranger.holding(ticket);
        assertThat(stranger.get(path).json().has("progress")).isFalse();
        assertThat(owner.post(notes, "").status()).isEqualTo(409);

        JsonNode judged = stranger.post(path, "").json();
        for (; !judged.path("done").asBoolean(); judged = stranger.get(path).json()) {
            Thread.sleep(20);
        }
        assertThat(judged.path("moves").findValuesAsText("verdict")).containsExactly("good", "blunder", "good");
        assertThat(stranger.post(notes, "").status()).isEqualTo(403);
        owner.post(notes, "").json();
        assertThat(stranger.get("/api/games/" + id + "/record/plyboard").text())
                .contains("strength ??", "Blunder: White");

        JsonNode draft = stranger.get(path + "/puzzles").json().at("/puzzles/0/text");
        JsonNode puzzle = ask("POST", "complete", draft, "").json().at("/puzzle/text");
        assertThat(ask("POST", "play", puzzle, ",\"attempt\":{\"move\":\"a2\"}")
                        .json()
                        .at("/answer/right")
                        .asBoolean())
                .isFalse();
        assertThat(ask("POST", "play", puzzle, ",\"attempt\":{\"path\":[\"c3\"]}")
                        .json()
                        .has("task"))
                .isFalse();

        assertThat(ask("PUT", "missed", puzzle, "").status())
                .as("others can reach this server")
                .isEqualTo(403);
        stop();
        server = startAt(new Address(Address.LOOPBACK, 0, List.of()));
        stranger = ApiClient.of(server.url());
        ask("PUT", "missed", puzzle, "");
        assertThat(stranger.get("/api/puzzles/missed").json().at("/puzzles/0/text"))
                .isEqualTo(puzzle);
        ask("DELETE", "missed", puzzle, "");
        assertThat(stranger.get("/api/puzzles/missed").json().path("puzzles")).isEmpty();
    }

    @Test
    void peopleWhoArePlayingGetNoReview() {
        Sat game = friends("'start':{'game':'noughts'}");
        game.black().play(game.id(), "b2");

        assertThat(game.black()
                        .post("/api/games/" + game.id() + "/judgements", "")
                        .status())
                .isEqualTo(403);
    }

    private ApiClient.Answer ask(String method, String route, JsonNode puzzle, String more) {
        return stranger.send(method, "/api/puzzles/" + route, ("{\"puzzle\":" + puzzle + more + "}").getBytes(UTF_8));
    }
}
