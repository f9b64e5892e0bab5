package dev.plyboard.cli.serve;

import static org.assertj.core.api.Assertions.assertThat;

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

    static void begin(String game, String opponent) {
        ann.open(server.url() + "new/" + game);
        ann.press(opponent);
        ann.follow("Start the game");
    }

    static long storedGames() {
        String[] names = home.resolve("browser/games").toFile().list();
        return names == null ? 0 : names.length;
    }
}
