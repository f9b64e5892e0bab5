package dev.plyboard.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.testing.DiceRace;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Rolls, which only the table makes, and results that rank the seats. */
class LuckTest extends ServerFixture {
    private static final String RACE = "'start':{'game':'dice-race'}";
    private static final String STEPS = "step step step step step step";

    @Override
    Catalogue catalogue() {
        Catalogue shelf = Catalogue.discover(getClass().getClassLoader());
        return Catalogue.of(new DiceRace(), shelf.get("peg-solitaire"));
    }

    @Test
    void neitherUndoNorAnotherMoveNorARestartBuysANewRoll() {
        Sat game = alone(RACE);
        List<String> rolls = rolls(game.black().play(game.id(), STEPS));
        assertThat(rolls).hasSize(7);
        assertThat(rolls(playedAnew())).as("another game").isNotEqualTo(rolls);

        for (int move = 0; move < 6; move++) {
            game.black().act(game.id(), "undo", "").json();
        }
        assertThat(rolls(stranger.state(game.id()))).isEqualTo(rolls.subList(0, 1));
        assertThat(rolls(game.black().play(game.id(), "run run"))).isEqualTo(rolls.subList(0, 3));
        restart();
        assertThat(rolls(again(game.black()).play(game.id(), "step run step run")))
                .isEqualTo(rolls);
    }

    @Test
    void aRollThatIsSentIsRefused() {
        Sat game = friends(RACE);
        JsonNode before = stranger.state(game.id());

        assertThat(game.black()
                        .act(game.id(), "move", "'move':'66'")
                        .error()
                        .path("rule")
                        .asText())
                .isEqualTo("no-roll");
        assertThat(stranger.state(game.id())).isEqualTo(before);
    }

    @Test
    void theFirstRollWaitsUntilEverySeatIsTaken() {
        Sat game = alone(RACE + ",'seats':[{'kind':'me'},{'kind':'friend'}]");

        assertThat(rolls(stranger.state(game.id()))).isEmpty();
        assertThat(game.black().act(game.id(), "move", "'move':'66'").status()).isEqualTo(409);
    }

    @Test
    void theMakerOfAGameBetweenFriendsChoosesNoRoll() {
        String game = "{'start':{'game':'dice-race','position':'%s'},'seats':[{'kind':'friend'},{'kind':'me'}]}";

        for (String position : List.of("start 11", "start 11 run")) {
            assertThat(stranger.post("/api/games", game.formatted(position)).refusal())
                    .startsWith("400 friends play a game with luck");
        }
        assertThat(stranger.post("/api/games", game.formatted("start")).status())
                .isEqualTo(201);
    }

    @Test
    void theKeyOfTheRollsNeverLeavesTheServer() throws IOException {
        Sat game = friends(RACE);
        Matcher key = Pattern.compile("rolls\\W+(\\p{XDigit}{32})")
                .matcher(Files.readString(home.resolve("browser/games/" + game.id() + ".plyboard")));
        assertThat(key.find()).isTrue();
        Fetcher fetcher = new Fetcher(game.white(), game.id());

        fetcher.fetchGame(List.of("'move':'66'"));
        fetcher.fetchNode(stranger.state(game.id()).at("/line/0/id").asText(), List.of("'move':'66'"));
        fetcher.keep("resign", game.white().act(game.id(), "resign", "").text());
        String copy = stranger.post("/api/reviews", "{'copyOf':'" + game.id() + "'}")
                .json()
                .path("id")
                .asText();
        fetcher.fetch("GET", "/api/reviews/" + copy, "");
        fetcher.fetch("GET", "/api/games/" + copy + "/record/plyboard", "");
        fetcher.fetch("GET", "/api/games/ID/record/plyboard", "");

        assertThat(fetcher.answers.values()).noneMatch(answer -> answer.contains(key.group(1)));
    }

    @Test
    void inAReviewRollsAreEnteredAndGetNoAdvice() {
        JsonNode review = stranger.post("/api/reviews", "{" + RACE + "}").json();
        String node =
                review.path("id").asText() + "/nodes/" + review.path("node").asText();

        assertThat(stranger.get("/api/games/" + node)
                        .json()
                        .at("/position/chanceTurn")
                        .asBoolean())
                .isTrue();
        assertThat(stranger.post("/api/games/" + node + "/advice", "").json())
                .hasToString("{\"side\":0,\"candidates\":[]}");
        JsonNode rolled = stranger.holding(review)
                .post("/api/reviews/" + node + "/move", "{'move':'13'}")
                .json();
        assertThat(rolled.at("/review/nodes/1/dice")).hasToString("[3,1]");
        assertThat(stranger.holding(review)
                        .post("/api/reviews/" + node + "/move", "{'move':'17'}")
                        .error()
                        .path("rule")
                        .asText())
                .isEqualTo("impossible-roll");
    }

    @Test
    void anOutcomeHasPlacesAndScoresBySide() {
        Sat race = alone("'start':{'game':'dice-race','position':'start 11 step 66 run 11 step 66 run 11 step 66'}");
        JsonNode outcome = race.black().play(race.id(), "run").at("/position/outcome");
        assertThat(outcome.path("places")).hasToString("[2,1]");
        assertThat(outcome.path("scores")).hasToString("[3.0,36.0]");

        Sat pegs = alone("'start':{'game':'peg-solitaire'}");
        JsonNode end = pegs.black().play(pegs.id(), "d2d4 d5d3 b4d4 e4c4 g4e4 d7d5");
        assertThat(end.at("/position/outcome/scores")).hasToString("[6.0]");
        assertThat(stranger.post(
                                "/api/games/" + pegs.id() + "/nodes/"
                                        + end.at("/line/6/id").asText() + "/advice",
                                "")
                        .json()
                        .has("chance"))
                .isFalse();
    }

    private JsonNode playedAnew() {
        Sat game = alone(RACE);
        return game.black().play(game.id(), STEPS);
    }

    private static List<String> rolls(JsonNode state) {
        return state.path("line").findValues("dice").stream()
                .map(JsonNode::toString)
                .toList();
    }
}
