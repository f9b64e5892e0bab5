package dev.plyboard.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ticker;
import dev.plyboard.testing.ApiClient.Answer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlayTest extends ServerFixture {
    @Test
    void friendsPlayToTheEndWhileASpectatorIsTold() throws InterruptedException {
        Sat game = friends(THREE);
        var pushed = watch(game.id());
        for (String turn : List.of("a1 a2", "b1 b2")) {
            game.black().play(game.id(), turn.split(" ")[0]);
            game.white().play(game.id(), turn.split(" ")[1]);
        }
        game.black().act(game.id(), "move", "'path':['c1']").json();

        JsonNode end = await(pushed, state -> state.path("phase").asText().equals("over"));
        assertThat(moves(end)).isEqualTo("a1 a2 b1 b2 c1");
        assertThat(outcome(end)).startsWith("Black wins");
        assertThat(end.path("seats").findValuesAsText("name")).containsExactly("Ann", "Bob");
        assertThat(end.toString()).doesNotContain(game.black().token(), "lock", "invitation");
    }

    @Test
    void nobodyMovesForAnother() {
        Sat game = friends(THREE);
        String move = "'move':'a1'";
        assertThat(game.white().act(game.id(), "move", move).refusal()).isEqualTo("403 it is not your move");
        for (String action :
                List.of("move", "resign", "draw", "undo", "accept", "decline", "toggle", "agree", "resume")) {
            assertThat(stranger.act(game.id(), action, move).refusal()).isEqualTo("403 you have no seat in this game");
        }
        assertThat(alone(THREE).black().act(game.id(), "move", move).status()).isEqualTo(403);
        assertThat(game.white().get("/api/games/" + game.id()).json().path("yours"))
                .hasToString("[1]");
    }

    @Test
    void anInvitationSeatsOneGuest() {
        JsonNode ticket = stranger.post("/api/games", "{" + THREE + ",'seats':[{'kind':'me'},{'kind':'friend'}]}")
                .json();
        String id = ticket.path("id").asText();
        String join = "/api/games/" + id + "/join";
        assertThat(stranger.holding(ticket).act(id, "move", "'move':'a1'").refusal())
                .contains("409", "still open");
        assertThat(stranger.post(join, "{'invitation':'" + id + "'}").status()).isEqualTo(403);
        assertThat(stranger.post(join, "{'invitation':" + ticket.get("invitation") + "}")
                        .status())
                .isEqualTo(200);
        assertThat(stranger.post(join, "{'invitation':" + ticket.get("invitation") + "}")
                        .refusal())
                .isEqualTo("409 every seat is taken, but you can watch");
    }

    @Test
    void aMoveSentManyTimesAtOnceIsPlayedOnce() {
        Sat game = alone("'start':{'game':'odd'}");
        String path = "/api/games/" + game.id() + "/move";
        var sent = Stream.generate(() -> CompletableFuture.supplyAsync(
                        () -> game.black()
                                .post(path, "{'version':0,'move':'this'}")
                                .status(),
                        job -> new Thread(job).start()))
                .limit(6)
                .toList();
        assertThat(sent.stream().map(CompletableFuture::join)).containsExactlyInAnyOrder(200, 409, 409, 409, 409, 409);

        game.black().act(game.id(), "undo", "").json();
        assertThat(game.black().post(path, "{'version':0,'move':'this'}").refusal())
                .as("the position is the same again, but the request is still stale")
                .isEqualTo("409 the game has moved on since then");
    }

    @Test
    void aRefusedMoveNamesItsRuleAndCells() {
        Sat game = alone(THREE);
        game.black().play(game.id(), "b2");
        Answer refused = game.white().act(game.id(), "move", "'path':['b2']");
        assertThat(refused.refusal()).isEqualTo("422 b2 is already occupied");
        assertThat(refused.error().path("rule").asText()).isEqualTo("occupied");
        assertThat(refused.error().path("cells")).hasToString("[\"b2\"]");

        Sat odd = alone("'start':{'game':'odd'}");
        assertThat(odd.black().act(odd.id(), "move", "'path':['a1']").refusal())
                .isEqualTo("422 those cells could mean any of this, that");
    }

    @Test
    void anUndoNeedsConsentAndGivesTheAskerTheTurn() {
        Sat game = friends(THREE);
        game.black().play(game.id(), "a1");
        assertThat(game.white().act(game.id(), "undo", "").refusal()).isEqualTo("409 you have no move to take back");
        game.white().play(game.id(), "b2");
        game.black().act(game.id(), "undo", "").json();
        assertThat(moves(game.black().act(game.id(), "accept", "").json()))
                .as("own consent")
                .isEqualTo("a1 b2");
        assertThat(game.white().act(game.id(), "decline", "").json().has("offer"))
                .isFalse();
        game.black().act(game.id(), "undo", "").json();
        assertThat(moves(game.white().act(game.id(), "accept", "").json())).isEmpty();
    }

    @Test
    void aDrawOfferOutlivesOnesOwnMoveButNotTheOthers() {
        Sat game = friends(THREE);
        game.black().act(game.id(), "draw", "").json();
        assertThat(game.black().play(game.id(), "a1").at("/offer/kind").asText())
                .isEqualTo("draw");
        assertThat(game.white().play(game.id(), "b2").has("offer")).isFalse();
        game.white().act(game.id(), "draw", "").json();
        assertThat(outcome(game.black().act(game.id(), "accept", "").json())).isEqualTo("Draw: by agreement");
        assertThat(game.black().act(game.id(), "undo", "").refusal()).isEqualTo("409 the game is over");
    }

    @Test
    void resigningOutOfTurnLosesForOnesOwnSide() {
        Sat game = friends(THREE);
        assertThat(outcome(game.white().act(game.id(), "resign", "").json())).isEqualTo("Black wins: White resigned");
    }

    @Test
    void fischerTimeStartsWithTheFirstMoveAndAnUndoEarnsNone() {
        Sat game = alone(THREE + ",'clock':'1m+5s'");
        pass(600);
        game.black().play(game.id(), "a1");
        pass(20);
        assertThat(game.white().play(game.id(), "b2").findValuesAsText("main")).containsExactly("60000", "45000");
        pass(10);
        assertThat(game.black().act(game.id(), "undo", "").json().findValuesAsText("main"))
                .containsExactly("50000", "45000");
        pass(45);
        assertThat(game.white().act(game.id(), "move", "'move':'b2'").refusal()).isEqualTo("409 the game is over");
        assertThat(outcome(stranger.state(game.id()))).isEqualTo("Black wins: White ran out of time");
    }

    @Test
    void byoYomiUsesUpOnlyWholePeriods() {
        Sat game = alone(THREE + ",'clock':'10s+3x30s'");
        game.black().play(game.id(), "a1");
        pass(10 + 30 + 29);
        JsonNode clock = game.white().play(game.id(), "b2").at("/seats/1/clock");
        assertThat(clock.path("main").asInt()).isZero();
        assertThat(clock.path("periods").asInt()).isEqualTo(2);
    }

    @Test
    void aFlagFallsThoughNobodyAsks() throws InterruptedException {
        ticker = Ticker.systemTicker();
        restart();
        Sat game = alone(THREE + ",'clock':'50ms'");
        var pushed = watch(game.id());
        game.black().play(game.id(), "a1");
        assertThat(outcome(await(pushed, state -> !outcome(state).isEmpty())))
                .isEqualTo("Black wins: White ran out of time");
    }
}
