package dev.plyboard.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.testing.ApiClient;
import dev.plyboard.web.http.Address;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavingTest extends ServerFixture {
    @Test
    void seatsOffersAndClocksOutliveARestartWhichCostsNoTime() throws IOException {
        Sat game = friends(THREE + ",'clock':'1m'");
        game.black().play(game.id(), "a1");
        pass(7);
        game.white().play(game.id(), "b2");
        JsonNode before = game.white().act(game.id(), "draw", "").json();
        pass(3600);
        restart();

        assertThat(stranger.state(game.id())).isEqualTo(before);
        assertThat(moves(again(game.black()).play(game.id(), "c3"))).isEqualTo("a1 b2 c3");
        assertThat(Files.readString(fileOf(game.id())))
                .doesNotContain(game.black().token(), game.white().token());
    }

    @Test
    void aGameSavedInTheFirstFormatStillOpens() throws IOException {
        String id = "aaaaaaaaaaaaaaaaaaaaaaaa";
        Files.createDirectories(fileOf(id).getParent());
        try (var fixture = SavingTest.class.getResourceAsStream("sitting-1.plyboard")) {
            Files.copy(fixture, fileOf(id));
        }
        ApiClient ann = new ApiClient(stranger.http(), stranger.server(), "ann");
        JsonNode state = ann.play(id, "c3");
        assertThat(moves(state)).isEqualTo("a1 b2 c3");
        assertThat(state.findValuesAsText("main")).containsExactly("60000", "53000");
        assertThat(state.path("seats").findValuesAsText("name")).containsExactly("Ann", "Bob");
    }

    @Test
    void aDeletionSavedInTheFirstFormatIsStillUndone() throws IOException {
        String id = "bbbbbbbbbbbbbbbbbbbbbbbb";
        Files.createDirectories(fileOf(id).getParent());
        try (var fixture = SavingTest.class.getResourceAsStream("deleted-1.plyboard")) {
            Files.copy(fixture, fileOf(id));
        }
        ApiClient owner = new ApiClient(stranger.http(), stranger.server(), "2rzwvqqemnvq26ph7l5vl5lz");
        JsonNode record =
                owner.post("/api/reviews/" + id + "/undelete", "").json().path("review");
        assertThat(record.path("nodes").findValuesAsText("text")).containsExactly("Start", "a1", "c3");
        assertThat(record.at("/tags/result").asText()).isEqualTo("W+R");
    }

    @Test
    void aMoveThatCannotBeSavedIsNotPlayed() throws IOException {
        Sat game = alone(THREE);
        game.black().play(game.id(), "a1");
        Path folder = fileOf(game.id()).getParent();
        Path away = Files.move(folder, home.resolve("away"));
        Files.writeString(folder, "a file in the folder's place");
        assertThat(game.white().act(game.id(), "move", "'move':'b2'").refusal())
                .isEqualTo("503 the server cannot use its disk, so nothing was changed");
        Files.delete(folder);
        Files.move(away, folder);
        assertThat(moves(game.white().play(game.id(), "c3"))).isEqualTo("a1 c3");
    }

    @Test
    void aFileWithADamagedEndIsPlayedOnUnderTheSameLink() throws IOException {
        Sat game = alone(THREE);
        game.black().play(game.id(), "a1 b2");
        Files.writeString(fileOf(game.id()), "nonsense \"here\nsaved 2 unfinished\n", StandardOpenOption.APPEND);
        restart();
        again(game.black()).play(game.id(), "c3");
        restart();
        assertThat(moves(stranger.state(game.id()))).isEqualTo("a1 b2 c3");
    }

    @Test
    void aFaultInAGamesCodeSpoilsNothing() {
        Sat game = alone("'start':{'game':'odd'}");
        assertThat(game.black().act(game.id(), "move", "'move':'fail'").refusal())
                .startsWith("500")
                .doesNotContain("asked");
        assertThat(moves(game.black().play(game.id(), "this"))).isEqualTo("this");
    }

    @Test
    void gamesAreListedOnlyToThoseWhoKnowThemAndToTheHost() {
        Sat mine = friends(THREE);
        Sat other = alone(THREE);
        mine.white().act(mine.id(), "resign", "").json();
        var terminal = terminalGames().start(new GameTree<>(new Games.Three()).root());
        terminal.save(terminal.current(), Map.of());
        String copy = "{'copyOf':'" + terminal.id() + "'}";

        assertThat(stranger.post("/api/saved", "{}").json().path("games")).isEmpty();
        JsonNode known = stranger.post("/api/saved", "{'ids':['" + mine.id() + "','" + terminal.id() + "']}")
                .json();
        assertThat(known.findValuesAsText("id")).containsExactly(mine.id());
        assertThat(known.findValuesAsText("result")).containsExactly("Black wins: White resigned");
        assertThat(stranger.post("/api/reviews", copy).status()).isEqualTo(404);

        ApiClient host = new ApiClient(
                stranger.http(), stranger.server(), server.savedGamesUrl().split("key=")[1]);
        assertThat(host.post("/api/saved", "{}").json().findValuesAsText("id"))
                .containsExactlyInAnyOrder(mine.id(), other.id(), terminal.id());
        assertThat(host.post("/api/reviews", copy).status()).isEqualTo(201);
        assertThat(host.act(other.id(), "move", "'move':'a1'").status()).isEqualTo(403);
        assertThat(host.send("DELETE", "/api/games/" + mine.id(), "").status()).isEqualTo(204);
        assertThat(host.send("DELETE", "/api/games/" + friends(THREE).id(), "").status())
                .as("a game that two people have abandoned")
                .isEqualTo(204);
    }

    @Test
    void onlyItsOwnerDeletesAGameAndNotFromUnderAnOpponent() {
        Sat game = friends(THREE);
        String path = "/api/games/" + game.id();
        assertThat(game.white().send("DELETE", path, "").status()).isEqualTo(403);
        assertThat(game.black().send("DELETE", path, "").status()).isEqualTo(409);
        game.black().act(game.id(), "resign", "").json();
        assertThat(game.black().send("DELETE", path, "").status()).isEqualTo(204);
        assertThat(stranger.get(path).refusal()).isEqualTo("404 there is no such game on this server");
    }

    private Path fileOf(String id) {
        return home.resolve("browser/games/" + id + ".plyboard");
    }

    @Test
    void aSecondServerOnTheSameFolderRefusesToStart() {
        assertThatThrownBy(() -> startAt(new Address(Address.LOOPBACK, 0, List.of())))
                .hasMessageContaining("is in use by another server");
        Sat game = alone(THREE);
        assertThat(moves(game.black().play(game.id(), "a1"))).isEqualTo("a1");
    }

    @ParameterizedTest
    @CsvSource({
        "2. white b2, 2. white a1, 1",
        "2. white b2, 2. wh#te b2, 1",
        "(?m)^[23]\\. .*\\n, '', 1",
        "(?s)black c3.*, bla, 2"
    })
    void aDamagedGameIsReportedAndItsFileKept(String sound, String damaged, int plies) throws IOException {
        Sat game = alone(THREE);
        game.black().play(game.id(), "a1 b2 c3");
        String text = Files.readString(fileOf(game.id())).replaceAll(sound, damaged);
        Files.writeString(fileOf(game.id()), text);
        restart();

        assertThat(stranger.state(game.id()).path("damage").asText()).contains("damaged", "opens at move " + plies);
        again(game.black()).play(game.id(), "a3");
        restart();

        assertThat(stranger.state(game.id()).path("damage").asText()).contains("opens at move " + plies);
        assertThat(moves(stranger.state(game.id()))).endsWith("a3");
        assertThat(home.resolve("replaced").toFile().listFiles())
                .singleElement()
                .satisfies(copy -> assertThat(copy).hasContent(text));
    }

    @Test
    void aGameOfWhichNothingCanBeReadIsNotCalledMissing() throws IOException {
        Sat game = alone(THREE);
        Files.write(fileOf(game.id()), new byte[100]);
        restart();

        assertThat(stranger.get("/api/games/" + game.id()).refusal()).startsWith("500 the saved game is damaged");
        assertThat(fileOf(game.id())).hasSize(100);
    }

    @Test
    void aReviewThatWouldBeTooLargeToOpenAgainIsRefused() {
        // Saved, each of these control characters takes six bytes.
        String record = "plyboard 1\ngame three\ncomment \"" + "\1".repeat(3 << 20) + "\"\n1. a1\nend\n";

        var answer = stranger.send("POST", "/api/uploads", record.getBytes(UTF_8));

        assertThat(answer.refusal()).isEqualTo("413 once saved, the game is larger than the limit of 16 MB");
        assertThat(home.resolve("browser/games")).doesNotExist();
    }

    @Test
    void aReviewThatCameWithAnIllegalMoveIsNotDamaged() {
        String record = "plyboard 1\ngame three\n1. a1\n2. a1\n3. b2\nend\n";
        String id = stranger.send("POST", "/api/uploads", record.getBytes(UTF_8))
                .json()
                .path("id")
                .asText();
        restart();

        assertThat(stranger.get("/api/reviews/" + id).json().has("damage")).isFalse();
        assertThat(stranger.get("/api/games/" + id + "/record/plyboard").text()).contains("3. b2");
    }
}
