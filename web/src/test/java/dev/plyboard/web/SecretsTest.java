package dev.plyboard.web;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.testing.ApiClient;
import dev.plyboard.testing.CoinBoxes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import org.junit.jupiter.api.Test;

/** What each seat and a spectator can learn of a game with secrets. */
class SecretsTest extends ServerFixture {
    private static final String BATTLESHIP = "'start':{'game':'battleship'}";
    private static final String COINS = "'start':{'game':'coin-boxes'}";

    /** Both have the carrier on a1, which is hit, and nothing on j10. */
    private static final List<String> FLEETS =
            List.of("a1-a5 c1-c4 e1-e3 g1-g3 i1-i2", "a1-e1 b3-b6 d5-f5 h7-h9 d9-e9");

    private static final String LATER_MOVES = "a10-e10 a8-d8 a6-c6 a4-c4 a2-b2 a10 a1 j1 j10 b10";

    /** These are refused on any turn. The squares are some that only one of the fleets lies on. */
    private static final List<String> REFUSED =
            List.of("'move':'c1-d2'", "'move':'?'", "'path':['red:a2','red:b3']", "'path':['red:b1','blue:b1']");

    /** Whether these would hit is what an explanation must not tell. */
    private static final List<String> TRIED = List.of("'move':'a2'", "'path':['red:b1']", "'move':'a3-d3'");

    /** Its boards keep the secret, but its moves give it away. */
    public static class TellingBoxes extends CoinBoxes {
        @Override
        public Move moveSeenBy(Boxes boxes, Move move, int seat) {
            return move;
        }
    }

    /** Its failure quotes the secret. */
    public static class FailingBoxes extends CoinBoxes {
        @Override
        public Boxes play(Boxes boxes, Move move) {
            if (boxes.toMove() == Side.WHITE) {
                throw new IllegalStateException("the coin is in " + boxes.coin());
            }
            return super.play(boxes, move);
        }
    }

    @Override
    Catalogue catalogue() {
        return Catalogue.of(
                Catalogue.discover(getClass().getClassLoader()).get("battleship"),
                new CoinBoxes(),
                new TellingBoxes(),
                new FailingBoxes());
    }

    @Test
    void twoBattleshipGamesThatDifferInRedsFleetLookTheSameToBlueAndToASpectator() throws InterruptedException {
        List<Fetcher> one = fetchAll(BATTLESHIP, FLEETS.get(0) + " " + LATER_MOVES, Set.of(3, 7, 13));
        List<Fetcher> other = fetchAll(BATTLESHIP, FLEETS.get(1) + " " + LATER_MOVES, Set.of(3, 7, 13));

        assertThat(one.get(0).answers).containsExactlyEntriesOf(other.get(0).answers);
        assertThat(one.get(1).answers).containsExactlyEntriesOf(other.get(1).answers);
        assertThat(String.join("", one.get(0).answers.values()))
                .as("Blue's answers are not all refusals")
                .contains("a10-e10", "a1=C", "a2 is legal", "<svg", "PNG", "\"rule\":\"fleet-placed\"", "seen-by");
    }

    @Test
    void theSameComparisonCatchesAGameThatTells() throws InterruptedException {
        List<Fetcher> one = fetchAll("'start':{'game':'telling-boxes'}", "box1 lock", Set.of(2));
        List<Fetcher> other = fetchAll("'start':{'game':'telling-boxes'}", "box2 lock", Set.of(2));

        for (int viewer = 0; viewer < 2; viewer++) {
            assertThat(Maps.difference(one.get(viewer).answers, other.get(viewer).answers)
                            .entriesDiffering()
                            .keySet())
                    .anyMatch(request -> request.endsWith("GET /api/games/ID "))
                    .anyMatch(request -> request.contains("/record/"));
        }
        assertThat(Maps.difference(one.get(1).answers, other.get(1).answers)
                        .entriesDiffering()
                        .keySet())
                .anyMatch(request -> request.endsWith("socket"));
    }

    @Test
    void aSeatSeesItsOwnSecretAndAllSeeItAtEveryMoveOnceTheGameIsOver() {
        Sat game = friends(COINS);
        assertThat(moves(game.black().play(game.id(), "box3 lock"))).isEqualTo("box3 lock");
        String hiding = "/api/games/" + game.id() + "/nodes/"
                + game.black().state(game.id()).at("/line/1/id").asText();
        assertThat(game.black().get(hiding).text()).contains("$");
        assertThat(game.black()
                        .get("/api/games/" + game.id() + "/record/plyboard")
                        .text())
                .contains("box3");
        assertThat(game.white().get(hiding).status()).isEqualTo(404);

        assertThat(moves(game.white().play(game.id(), "box1"))).isEqualTo("? lock box1");
        JsonNode end = game.white().play(game.id(), "box2");

        assertThat(moves(end)).isEqualTo("box3 lock box1 box2");
        assertThat(end.has("viewer")).isFalse();
        assertThat(stranger.get(hiding).text()).contains("$");
        assertThat(stranger.get(hiding + "/picture/svg").text()).contains("$");
        assertThat(stranger.get("/api/games/" + game.id() + "/record/plyboard").text())
                .contains("box3");
        assertThat(stranger.post("/api/reviews", "{'copyOf':'" + game.id() + "'}")
                        .status())
                .isEqualTo(201);
    }

    @Test
    void aTokenForSeveralSeatsSeesOnlyTheOneThatItNames() {
        Sat game = alone(COINS);
        String path = "/api/games/" + game.id();

        assertThat(moves(game.black().play(game.id(), "box3 lock"))).isEqualTo("? lock");
        assertThat(moves(game.black().get(path + "?seat=0").json().path("state")))
                .isEqualTo("box3 lock");
        assertThat(moves(game.black().get(path + "?seat=1").json().path("state")))
                .isEqualTo("? lock");
        assertThat(game.black().act(game.id(), "move?seat=0", "'move':'box1'").refusal())
                .isEqualTo("403 it is not your move");
        assertThat(stranger.get(path + "?seat=0").refusal()).isEqualTo("403 that is not your seat");
        assertThat(game.black().get(path + "?seat=2").refusal()).isEqualTo("403 that is not your seat");
        assertThat(outcome(game.black().act(game.id(), "resign?seat=0", "").json()))
                .contains("Black resigned");
    }

    @Test
    void theComputerKeepsItsSecretFromHintsAndCopies() throws InterruptedException {
        Sat game = alone(COINS + ",'seats':[{'kind':'computer','level':1},{'kind':'me'}]");
        await(watch(game.id()), state -> state.path("seatToMove").asInt() == 1);
        JsonNode state = game.white().state(game.id());
        List<String> nodes = state.path("line").findValuesAsText("id");
        String path = "/api/games/" + game.id() + "/nodes/";

        assertThat(moves(state)).isEqualTo("? lock");
        assertThat(game.white()
                        .post(path + nodes.get(2) + "/advice?quick=true", "")
                        .json()
                        .path("candidates"))
                .hasSize(1);
        assertThat(game.white().post(path + nodes.get(1) + "/advice", "").status())
                .isEqualTo(403);
        assertThat(stranger.post(path + nodes.get(2) + "/advice", "").status()).isEqualTo(403);
        assertThat(game.white()
                        .post("/api/reviews", "{'copyOf':'" + game.id() + "'}")
                        .refusal())
                .isEqualTo("403 a game with secrets can be reviewed once it is over");
    }

    @Test
    void theHostCannotCopyARunningGameOfTheTerminal() {
        var hidden = new GameTree<>(new CoinBoxes()).root().play("box3");
        terminalGames().start(hidden, "running").save(hidden, Map.of());
        ApiClient host = new ApiClient(
                stranger.http(), stranger.server(), server.savedGamesUrl().replaceAll(".*=", ""));

        assertThat(host.post("/api/reviews", "{'copyOf':'running'}").refusal())
                .isEqualTo("403 a game with secrets can be reviewed once it is over");
    }

    @Test
    void undoIsOfferedOnlyWhileNothingHasBeenSeen() {
        Sat game = friends(COINS);

        assertThat(game.black().play(game.id(), "box3").path("mayUndo")).hasToString("[0]");
        assertThat(stranger.state(game.id()).path("mayUndo")).isEmpty();
        assertThat(game.black().play(game.id(), "lock").path("mayUndo")).isEmpty();
        assertThat(game.black().act(game.id(), "undo", "").refusal())
                .isEqualTo("409 what has been seen cannot be taken back");
    }

    @Test
    void theMakerOfAGameBetweenFriendsCannotWriteTheirSecrets() {
        String game = "{'start':{'game':'coin-boxes','position':'%s'},'seats':[{'kind':'friend'},{'kind':'me'}]}";

        assertThat(stranger.post("/api/games", game.formatted("start box3 lock"))
                        .refusal())
                .startsWith("400 friends play a game with secrets from its usual start");
        assertThat(stranger.post("/api/games", game.formatted("start")).status())
                .isEqualTo(201);
    }

    @Test
    void neitherFailingRulesNorADamagedFileQuoteASecret() throws IOException {
        Sat game = friends("'start':{'game':'failing-boxes'}");
        game.black().play(game.id(), "box3 lock");
        assertThat(game.white().act(game.id(), "move", "'move':'box1'").refusal())
                .startsWith("500")
                .doesNotContain("box3");

        Path file = home.resolve("browser/games/" + game.id() + ".plyboard");
        Files.writeString(file, Files.readString(file).replace("box3", "box3x"));
        restart();
        assertThat(stranger.state(game.id()).path("damage").asText())
                .contains("opens at move 0")
                .doesNotContain("box3");
    }

    /** Plays a game between friends, and gives all that the second seat and a spectator got, with every route tried after some moves. */
    private List<Fetcher> fetchAll(String start, String moves, Set<Integer> stops) throws InterruptedException {
        Sat game = friends(start);
        Fetcher second = new Fetcher(game.white(), game.id());
        Fetcher spectator = new Fetcher(stranger, game.id());
        BlockingQueue<String> pushed = watch(game.id());
        JsonNode state = await(pushed, any -> true);
        for (String move : moves.split(" ")) {
            if (state.path("seatToMove").asInt() == 0) {
                game.black().play(game.id(), move);
            } else {
                second.fetch(
                        "POST",
                        "/api/games/ID/move",
                        "{'version':" + state.path("version") + ",'move':'" + move + "'}");
            }
            String text = Objects.requireNonNull(pushed.poll(ApiClient.PATIENCE.toSeconds(), SECONDS));
            spectator.keep("socket", text);
            state = ApiClient.parse(text);
            if (stops.contains(state.at("/position/ply").asInt())) {
                fetchNow(second, game.white().state(game.id()));
                fetchNow(spectator, state);
            }
        }
        second.fetch("POST", "/api/games/ID/undo", "{'version':" + state.path("version") + "}");
        second.fetch("POST", "/api/games/ID/draw", "{'version':" + state.path("version") + "}");
        for (String node : game.white().state(game.id()).path("line").findValuesAsText("id")) {
            second.fetch("GET", "/api/games/ID/nodes/" + node, "");
        }
        second.fetch("GET", "/api/games/ID/nodes/" + lastNode(game.white().state(game.id())) + "/picture/png", "");
        spectator.fetch("GET", "/api/games/ID/nodes/" + lastNode(state) + "/picture/png", "");
        return List.of(second, spectator);
    }

    private static void fetchNow(Fetcher fetcher, JsonNode state) {
        fetcher.fetchGame(REFUSED);
        fetcher.fetchNode(lastNode(state), TRIED);
    }

    private static String lastNode(JsonNode state) {
        return Iterables.getLast(state.path("line")).path("id").asText();
    }
}
