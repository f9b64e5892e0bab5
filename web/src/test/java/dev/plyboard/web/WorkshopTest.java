package dev.plyboard.web;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.plugin.Plugins;
import dev.plyboard.testing.ApiClient;
import dev.plyboard.web.http.Address;
import dev.plyboard.web.json.Json;
import dev.plyboard.web.workshop.WorkshopOptions;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkshopTest extends ServerFixture {
    private static final String TASK = "/api/workshop/tasks/pair";
    private static final String JSON = "application/json";
    private static final String MODEL = """
        /** Two in a row win. */
        public class Pair extends GridGame<Point> {
            public GridBoard start() { return GridBoard.empty(3, 1); }
            public List<Point> legalMoves(GridBoard board) { return board.grid().emptyPoints(); }
            public GridBoard play(GridBoard board, Point teachersPoint) { return board.place(teachersPoint); }
            public Optional<Outcome> outcome(GridBoard board) { return board.winByRow(2).or(board::drawIfFull); }
        }
        """;

    @TempDir
    static Path teacher;

    @Override
    Catalogue catalogue() {
        try {
            return new Plugins(Catalogue.of(), teacher.resolve("cache"))
                    .add(Files.writeString(teacher.resolve("Pair.java"), MODEL))
                    .catalogue();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Test
    void onlyTheHolderOfTheKeyRunsCodeUnlessTheTeacherLetsAClassIn() throws IOException {
        serve(false);
        String key = key();
        for (String route : List.of(TASK + "/run", TASK + "/play", "/api/workshop/games/any")) {
            assertThat(send(route, Map.of(), "").refusal()).startsWith("403 only whoever started the server");
            assertThat(send(route, Map.of(), "guessed").status()).isEqualTo(403);
        }
        assertThat(stranger.get(TASK).json().path("obstacle").asText()).contains("--class");
        JsonNode grade = send(TASK + "/run", Map.of("source", MODEL.replace("place(", "put(")), key)
                .json();
        assertThat(grade.path("status").asText()).isEqualTo("not-compiled");
        assertThat(grade.path("lines")).hasToString("[{\"line\":5,\"text\":\"cannot find symbol\"}]");

        serve(true);
        assertThat(stranger.get(TASK).json().has("obstacle")).isFalse();
        assertThat(send(TASK + "/run", Map.of("source", "/".repeat(100_001)), "")
                        .status())
                .isEqualTo(413);
        assertThat(statusOfEmptyRun("localhost", JSON, "Origin: http://localhost\r\n"))
                .as("let in, and found empty")
                .isEqualTo(400);
        assertThat(statusOfEmptyRun("localhost", JSON, "Origin: http://other.test\r\n"))
                .isEqualTo(403);
        assertThat(statusOfEmptyRun("other.test", JSON, "Origin: http://other.test\r\n"))
                .isEqualTo(403);
        assertThat(statusOfEmptyRun("localhost", "text/plain; application/json", ""))
                .isEqualTo(403);
    }

    @Test
    void anAssignedGamesCodeIsInNoAnswer() throws IOException {
        assertThat(stranger.get(TASK).refusal()).isEqualTo("404 the workshop has no task 'pair'");
        assertThat(tellingAnswers()).allMatch(answer -> answer.contains("teachersPoint"));

        serve(true);
        assertThat(tellingAnswers()).noneMatch(answer -> answer.contains("teachersPoint"));
        assertThat(stranger.get(TASK).text())
                .contains("Two in a row win", "GridBoard.empty(3, 1)")
                .doesNotContain("winByRow(2)", "place(teachersPoint)");
        Map<String, String> files = download("// Zoë's work");
        assertThat(files)
                .containsEntry("src/main/java/Pair.java", "// Zoë's work")
                .containsKey("cases.jsonl");
        assertThat(files.get("workshop.properties")).contains("exercise=pair", "model=withheld");
        assertThat(files.values()).noneMatch(text -> text.contains("place(teachersPoint)"));

        catalogue.update(Catalogue.of().withPlugins(List.of(), List.of("Pair.java:5: error: place(teachersPoint")));
        server.reloadGames();
        server.close();
        server = startAt(new Address(Address.LOOPBACK, 0, List.of()));
        assertThat(ApiClient.of(server.url()).get("/api/plugins").text())
                .contains("could not be loaded")
                .doesNotContain("teachersPoint");
    }

    @Test
    void aStudentsOwnRulesArePlayedUntilTheGameLiesIdle() {
        serve(true);
        String own = MODEL.replace("winByRow(2)", "winByRow(3)")
                .replace(
                        "{ return board.place(teachersPoint)",
                        "{ System.out.print(teachersPoint); return board.place(Objects.checkIndex(teachersPoint.x(), 2) < 0 ? null : teachersPoint)");
        String game = "/api/workshop/games/"
                + send(TASK + "/play", Map.of("source", own), "")
                        .json()
                        .path("id")
                        .asText();

        JsonNode position = send(game, Map.of("moves", List.of("a1")), "").json();
        assertThat(position.path("turn").asText()).isEqualTo("White");
        assertThat(position.path("moves").findValuesAsText("text")).containsExactly("b1", "c1");
        assertThat(position.at("/scene/places/0/piece/side").asInt(-1)).isZero();
        assertThat(position.path("printed").asText()).isEqualTo("a1");
        assertThat(send(game, Map.of("moves", List.of("c1")), "")
                        .json()
                        .at("/lines/0/line")
                        .asInt())
                .isEqualTo(5);

        pass(181);
        assertThat(send(game, Map.of(), "").refusal()).isEqualTo("404 that game is no longer running");
    }

    @Test
    void aGameThatCanBeNoAssignmentStopsTheServerFromStarting() {
        server.close();
        workshop = new WorkshopOptions(List.of("piar"), false);
        assertThatThrownBy(this::start).isInstanceOf(BadInputException.class).hasMessageContaining("piar");
        workshop = WorkshopOptions.USUAL;
        start();
    }

    @Test
    void theEditorIsServedAndNothingElseOfItsJar() {
        for (String file : List.of("src-min-noconflict/ace.js", "src-min-noconflict/mode-java.js", "css/ace.css")) {
            assertThat(stranger.get("/assets/ace/" + file).status()).as(file).isEqualTo(200);
        }
        assertThat(stranger.get("/assets/ace/package.json").status()).isEqualTo(404);
    }

    private void serve(boolean toClass) {
        workshop = new WorkshopOptions(List.of("pair"), toClass);
        restart();
    }

    private String key() {
        return server.workshopUrl().replaceFirst(".*#key=", "");
    }

    private List<String> tellingAnswers() {
        Sat game = alone("'start':{'game':'pair'}");
        String node = stranger.state(game.id()).at("/line/0/id").asText();
        return Stream.of(
                        stranger.get("/api/catalogue/pair/rules"),
                        stranger.post("/api/explanations", "{'start':{'game':'pair'},'attempt':{'move':'a1'}}"),
                        game.black()
                                .post("/api/games/" + game.id() + "/nodes/" + node + "/explanation", "{'move':'a1'}"))
                .map(answer -> answer.json().toString())
                .toList();
    }

    private Map<String, String> download(String source) throws IOException {
        Map<String, String> files = new HashMap<>();
        byte[] bytes = stranger.http()
                .sendAsync(
                        request(TASK + "/download", Map.of("source", source), ""),
                        HttpResponse.BodyHandlers.ofByteArray())
                .join()
                .body();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
            }
        }
        return files;
    }

    private ApiClient.Answer send(String path, Map<String, ?> body, String token) {
        HttpResponse<String> answer = stranger.http()
                .sendAsync(request(path, body, token), HttpResponse.BodyHandlers.ofString())
                .join();
        return new ApiClient.Answer(answer.statusCode(), answer.headers(), answer.body());
    }

    private HttpRequest request(String path, Map<String, ?> body, String token) {
        return HttpRequest.newBuilder(stranger.server().resolve(path))
                .header("Content-Type", JSON)
                .header("Authorization", "Bearer " + token)
                .POST(HttpRequest.BodyPublishers.ofString(Json.write(body)))
                .build();
    }

    /** Asks the test's own server with headers that an HTTP client would not let through. */
    private int statusOfEmptyRun(String host, String type, String more) throws IOException {
        try (Socket socket =
                new Socket(InetAddress.getLoopbackAddress(), stranger.server().getPort())) {
            String head = "POST " + TASK + "/run HTTP/1.1\r\nHost: " + host + "\r\nContent-Type: " + type
                    + "\r\nContent-Length: 0\r\n";
            socket.getOutputStream().write((head + more + "\r\n").getBytes(US_ASCII));
            return Integer.parseInt(new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII))
                    .readLine()
                    .split(" ")[1]);
        }
    }
}
