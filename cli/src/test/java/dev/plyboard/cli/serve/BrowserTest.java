package dev.plyboard.cli.serve;

import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.ClassOrderer;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.TestClassOrder;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;

/** The real server and the real games, in Chromium. Both are slow to start and to warm up, so all the tests share one of each. */
@TestClassOrder(ClassOrderer.OrderAnnotation.class)
class BrowserTest {
    @BeforeAll
    static void start(@TempDir Path home) throws IOException {
        String[] plugins = Stream.of(
                        "examples/Hex.java",
                        "examples/Kalah.java",
                        "examples/NineMensMorris.java",
                        "cli/src/test/resources/serve/ArtSampler.java",
                        "cli/src/test/resources/serve/Sampler.java")
                .map(file -> "--plugin=" + Needs.checkout().resolve(file))
                .toArray(String[]::new);
        Files.createDirectory(home.resolve("lessons"));
        BrowserFixture.home = home;
        BrowserFixture.ann = new Browser();
        BrowserFixture.server = new ServerProcess(home, plugins);
        BrowserFixture.ann.open(BrowserFixture.server.url() + "saved");
    }

    @AfterAll
    static void stop() {
        Optional.ofNullable(BrowserFixture.server).ifPresent(ServerProcess::close);
        Optional.ofNullable(BrowserFixture.ann).ifPresent(Browser::close);
    }

    @Nested
    class Playing extends PlayingBrowserTest {}

    @Nested
    class OddMoments extends OddMomentsBrowserTest {}

    @Nested
    class Teaching extends TeachingBrowserTest {}

    @Nested
    class InTheWorkshop extends WorkshopBrowserTest {}

    /** The computer goes on with a review after its test, until the restart ends that. */
    @Nested
    @Order(Integer.MAX_VALUE - 1)
    @TestMethodOrder(MethodOrderer.OrderAnnotation.class)
    class EditingRecords extends RecordBrowserTest {}

    /** This comes last, since it leaves the server cold. */
    @Nested
    @Order(Integer.MAX_VALUE)
    class Restarting extends RestartBrowserTest {}
}
