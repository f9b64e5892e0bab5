package dev.plyboard.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Table;
import dev.plyboard.testing.ApiClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import org.junit.jupiter.api.Test;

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
        var terminal = terminalGames().start(new Table<>(new GameTree<>(new Games.Three())));
        terminal.save(Map.of());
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
}
