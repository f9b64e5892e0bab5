package dev.plyboard.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;

/** The browser and the server that {@link BrowserTest} has started. Each test leaves the browser as it found it. */
abstract class BrowserFixture {
    static Path home;
    static ServerProcess server;
    static Browser ann;

    @AfterEach
    void nothingWentWrongUnseen() throws IOException {
        ann.reset();
        assertThat(ann.scriptErrors()).isEmpty();
        assertThat(troubleLogged()).isEmpty();
    }

    /** What the server has logged since this was last asked, but for the news that a test has changed its lessons. */
    static String troubleLogged() throws IOException {
        return server.takeLog().replaceAll("Reloaded the lessons\\.\\R", "");
    }

    /** Sits down at a game for one screen, from a position if one is given. The form for that has its own tests. */
    static void begin(String game, String position) {
        JsonNode ticket = server.client()
                .post("/api/games", "{'start':{'game':'%s','position':'%s'}}".formatted(game, position))
                .json();
        String id = ticket.path("id").asText();
        ann.script("localStorage.setItem(...arguments)", "plyboard.ticket." + id, ticket.toString());
        ann.open(server.url() + "game/" + id);
    }

    static long storedGames() {
        String[] names = home.resolve("browser/games").toFile().list();
        return names == null ? 0 : names.length;
    }
}
