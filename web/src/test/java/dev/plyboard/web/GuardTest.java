package dev.plyboard.web;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.BadInputException;
import dev.plyboard.web.http.Address;
import dev.plyboard.web.http.Limits;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GuardTest extends ServerFixture {
    private static final String UPGRADE = """
            Connection: Upgrade\r
            Upgrade: websocket\r
            Sec-WebSocket-Version: 13\r
            Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r
            """;

    @Test
    void otherNamesAndOtherSitesAreTurnedAway() throws IOException {
        String updates = "/api/games/" + alone(THREE).id() + "/updates";
        for (var request : Map.of("/", 200, "/api/catalogue", 200, updates, 101).entrySet()) {
            String path = request.getKey();
            String more = path.equals(updates) ? UPGRADE : "";
            assertThat(status(path, more + "Host: localhost:1\r\nOrigin: http://localhost:1\r\n"))
                    .isEqualTo(request.getValue());
            assertThat(status(path, more + "Host: games.test\r\n")).isEqualTo(request.getValue());
            assertThat(status(path, more + "Host: other.test\r\n")).isEqualTo(403);
            assertThat(status(path, more + "Host: localhost:1\r\nOrigin: http://localhost:2\r\n"))
                    .isEqualTo(403);
            assertThat(status(path, more + "Host: localhost:1\r\nOrigin: null\r\n"))
                    .isEqualTo(403);
        }
    }

    @Test
    void onlyThePagesOwnFilesAreServed() throws IOException {
        assertThat(stranger.get("/review")
                        .headers()
                        .firstValue("Content-Security-Policy")
                        .orElseThrow())
                .startsWith("default-src 'none'; script-src 'self';");
        assertThat(stranger.get("/assets/board/board.js").status()).isEqualTo(200);
        assertThat(stranger.get("/nowhere").status()).isEqualTo(404);
        assertThat(stranger.get("/api/nothing").refusal()).isEqualTo("404 there is no route GET /api/nothing");
        assertThat(status("/assets/..%2fsimplelogger.properties", "Host: localhost\r\n"))
                .isBetween(400, 404);
    }

    @Test
    void badRequestsAreExplained() {
        Map.of(
                        "{",
                        "400 the body is not a JSON object",
                        "null",
                        "400 the request lacks its 'body'",
                        "{}",
                        "400 the request lacks its 'start'",
                        "{'strat':{}}",
                        "400 unknown field 'strat'; did you mean 'start'?",
                        "{'start':{'game':'tree'}}",
                        "400 unknown game 'tree'; did you mean 'three'?",
                        "{'start':{'game':'three','options':{'a':null}}}",
                        "400 the field 'start.options.a' is malformed",
                        "{" + THREE + ",'seats':[null,null]}",
                        "400 the field 'seats' is malformed",
                        "{" + THREE + ",'seats':[{'kind':'me'}]}",
                        "400 this game has 2 seats, not 1",
                        "{" + THREE + ",'clock':'soon'}",
                        "400 'soon' is no time control")
                .forEach((body, refusal) ->
                        assertThat(stranger.post("/api/games", body).refusal()).startsWith(refusal));
    }

    @Test
    void eachLimitIsNamedAndFreesItselfAgain() throws IOException {
        limits = new Limits(1024, 2, 2, 3, 2, 1000, 1);
        restart();
        Sat game = alone(THREE);
        Sat other = alone(THREE);
        assertThat(stranger.post("/api/games", "{" + THREE + "}").refusal())
                .startsWith("429 the server keeps at most 2 games");
        assertThat(stranger.send("POST", "/api/uploads", new byte[1025]).refusal())
                .isEqualTo("413 an upload may hold at most 1 KB");

        game.black().play(game.id(), "a1 b2");
        assertThat(game.black().act(game.id(), "move", "'move':'c3'").refusal())
                .startsWith("413 a game may hold at most 2 moves");
        assertThat(moves(game.black().act(game.id(), "resign", "").json()))
                .isEqualTo("a1 b2 White wins: Black resigned");

        String headers = UPGRADE + "Host: localhost\r\n";
        awaitFirstStates(game.id(), game.id());
        assertThat(status("/api/games/" + game.id() + "/updates", headers)).isEqualTo(429);
        awaitFirstStates(other.id());
        assertThat(status("/api/games/" + other.id() + "/updates", headers)).isEqualTo(429);

        other.black().send("DELETE", "/api/games/" + other.id(), "");
        assertThat(stranger.post("/api/games", "{" + THREE + "}").status()).isEqualTo(201);
    }

    @Test
    void slowUploadsHoldUpNoOther() throws IOException {
        List<Socket> slow = new ArrayList<>();
        try {
            for (int sender = 0; sender < 12; sender++) {
                Socket socket = new Socket(
                        stranger.server().getHost(), stranger.server().getPort());
                slow.add(socket);
                socket.getOutputStream()
                        .write(
                                "POST /api/uploads HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: 999\r\n\r\n"
                                        .getBytes(UTF_8));
                // The server says this once it has begun to wait for the body.
                assertThat(new String(socket.getInputStream().readNBytes(12), UTF_8))
                        .isEqualTo("HTTP/1.1 100");
            }
            byte[] padded = ("plyboard 1\ngame three\n" + "# a comment\n".repeat(10_000) + "end\n").getBytes(UTF_8);
            assertThat(stranger.send("POST", "/api/uploads", padded).status()).isEqualTo(201);
        } finally {
            for (Socket socket : slow) {
                socket.close();
            }
        }
    }

    @Test
    void aPortInUseIsAPlainError() {
        int port = stranger.server().getPort();
        home = home.resolve("another");
        assertThatThrownBy(() -> startAt(new Address(Address.LOOPBACK, port, List.of())))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("port " + port + " is in use");
    }

    private void awaitFirstStates(String... games) {
        for (String game : games) {
            try {
                await(watch(game), state -> true);
            } catch (InterruptedException e) {
                throw new AssertionError(e);
            }
        }
    }

    /** Asks the test's own server with headers that an HTTP client would not let through. */
    @Test
    void anUploadThatIsTooLargeIsToldSoAndMayFinishSending() throws IOException {
        byte[] body = new byte[20 << 20];
        try (Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), stranger.server().getPort())) {
            OutputStream out = socket.getOutputStream();
            out.write(("POST /api/uploads HTTP/1.1\r\nHost: localhost\r\nContent-Length: " + body.length + "\r\n\r\n")
                    .getBytes(US_ASCII));
            out.write(body);
            assertThat(new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII)).readLine())
                    .startsWith("HTTP/1.1 413");
        }
    }

    private int status(String path, String headers) throws IOException {
        try (Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), stranger.server().getPort())) {
            socket.getOutputStream().write(("GET " + path + " HTTP/1.1\r\n" + headers + "\r\n").getBytes(US_ASCII));
            String line = new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII)).readLine();
            return Integer.parseInt(line.split(" ")[1]);
        }
    }

    @Test
    void aPageNamesItsFilesAnewAfterARestartSoThatTheyCanBeKept() {
        String script = scriptOfThePage();
        assertThat(stranger.get(script).headers().allValues("Cache-Control"))
                .containsExactly("max-age=86400, immutable");
        assertThat(stranger.get(script).headers().allValues("Content-Type"))
                .singleElement()
                .asString()
                .startsWith("text/javascript");
        assertThat(stranger.get("/").headers().allValues("Cache-Control")).containsExactly("no-store");
        restart();
        assertThat(scriptOfThePage()).isNotEqualTo(script);
        assertThat(stranger.get(script).status())
                .as("for a page that is still open")
                .isEqualTo(200);
    }

    private String scriptOfThePage() {
        return stranger.get("/").text().replaceFirst("(?s).*<script type=\"module\" src=\"(.*?)\".*", "$1");
    }
}
