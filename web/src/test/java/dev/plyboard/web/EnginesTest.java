package dev.plyboard.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.engine.protocol.host.NamedEngines;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.text.CommandText;
import dev.plyboard.testing.ApiClient;
import dev.plyboard.testing.ShellEngine;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EnginesTest extends ServerFixture {
    private static final String BOT = "case $c in plyboard) echo ok;; legal) m=${r%% *};; think) echo move $m;; esac";

    @BeforeEach
    void nameEngines() {
        NamedEngines named = NamedEngines.NONE.behind(List.of(
                "bot three " + CommandText.of(new ShellEngine(home, BOT).words()),
                "broken three " + CommandText.of(new ShellEngine(home, "echo /secret/path >&2; exit 3").words())));
        players = new Players().with(() -> named);
        restart();
    }

    @Test
    void aNamedEnginePlaysOnAfterARestartAndAdvisesFromTheSameProcess() throws InterruptedException, IOException {
        assertThat(stranger.get("/api/engines").text()).contains("bot", "three").doesNotContain("while");
        Sat game = alone(THREE + ",'seats':[{'kind':'me'},{'kind':'computer','engine':'bot'}]");
        restart();
        BlockingQueue<String> states = watch(game.id());
        again(game.black()).play(game.id(), "c3");
        JsonNode state = await(states, pushed -> pushed.path("line").size() == 3);
        assertThat(state.at("/seats/1/name").asText()).isEqualTo("bot");
        assertThat(stranger.post(advice(game, "bot"), "")
                        .json()
                        .path("candidates")
                        .size())
                .isEqualTo(1);
        assertThat(ShellEngine.heardIn(home)).containsOnlyOnce("plyboard 1").contains("time 1000");
    }

    @Test
    void aClientCanNameOnlyWhatTheHostHas() {
        assertThat(stranger.post(advice(alone(THREE), "sh"), "").refusal())
                .isEqualTo("400 this server has no engine 'sh'");
        assertThat(stranger.post(
                                "/api/games",
                                "{" + THREE + ",'seats':[{'kind':'me'},{'kind':'computer','engine':'time=1 bot'}]}")
                        .refusal())
                .isEqualTo("400 this server has no engine 'time=1 bot'");
    }

    @Test
    void whyAnEngineFailedStaysInTheLog() {
        assertThat(stranger.post(advice(alone(THREE), "broken"), "").refusal())
                .isEqualTo("503 the engine broken failed; the server's log says how");
    }

    @Test
    void aReviewThatItsEngineFailsSaysSo() throws InterruptedException {
        Sat game = alone(THREE);
        game.black().play(game.id(), "c3");
        String path = "/api/games/" + game.id() + "/judgements";

        ApiClient.Answer answer = stranger.post(path + "?engine=broken", "");
        for (; answer.status() == 200; answer = stranger.get(path)) {
            Thread.sleep(20);
        }

        assertThat(answer.refusal()).isEqualTo("503 the engine failed; the server's log says how");
    }

    private String advice(Sat game, String engine) {
        return "/api/games/" + game.id() + "/nodes/"
                + stranger.state(game.id()).at("/line/0/id").asText() + "/advice?engine=" + engine;
    }
}
