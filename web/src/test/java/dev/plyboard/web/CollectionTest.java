package dev.plyboard.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.testing.ApiClient;
import dev.plyboard.testing.CoinBoxes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

class CollectionTest extends ServerFixture {
    private static final String TWO = """
            plyboard 1
            game three
            tag black "Ann"
            1. a1
            2. b2
            end
            plyboard 1
            game three
            tag black "Bob"
            1. b2
            end
            """;

    @Override
    Catalogue catalogue() {
        return Catalogue.of(new Games.Three(), new CoinBoxes());
    }

    @Test
    void anUploadIsSearchedExploredEditedAndDownloadedWhole() {
        String id = upload("?collection=true&name=club.plyboard", TWO.getBytes(UTF_8))
                .json()
                .path("collection")
                .asText();
        restart();
        String path = "/api/collections/" + id;
        assertThat(listed(path + "?q=BOB").at("/games/0/index").asInt()).isEqualTo(2);

        JsonNode opened = stranger.post("/api/reviews", "{'from':{'collection':'" + id + "','index':1,'ply':1}}")
                .json();
        String review = opened.path("id").asText();
        String node = opened.path("node").asText();
        String position = "?review=" + review + "&node=" + node;
        assertThat(listed(path + position).path("count").asInt()).isEqualTo(1);
        assertThat(stranger.get(path + "/moves" + position)
                        .json()
                        .at("/moves/0/moves/0")
                        .asText())
                .isEqualTo("b2");

        stranger.holding(opened)
                .send("PUT", "/api/reviews/" + review + "/nodes/" + node + "/comment", "{'text':'Slow'}");
        assertThat(stranger.post(path + "/record", "{'reviews':{'1':'" + review + "'}}")
                        .text())
                .contains("Ann", "Slow")
                .endsWith(TWO.substring(TWO.lastIndexOf("plyboard")));
    }

    @Test
    void oneGameOfSeveralSaysThatItsDownloadLacksTheOthers() {
        assertThat(upload("?index=2", TWO.getBytes(UTF_8))
                        .json()
                        .path("warnings")
                        .toString())
                .contains("this one alone");
    }

    @Test
    void theLimitOfAnUploadHoldsAfterUnpacking() throws IOException {
        byte[] large = gzipped("plyboard 1\n" + "\n".repeat(limits.uploadBytes()));

        assertThat(upload("", large).refusal()).contains("unpacked", "limit of 4 MB");
        assertThat(stranger.send("POST", "/api/puzzles", large).refusal()).contains("unpacked", "limit of 4 MB");
    }

    @Test
    void anUploadThatUnpacksPastTheLimitIsNotUnpackedForItsDownload() throws IOException {
        byte[] large = gzipped(TWO + TWO + " ".repeat(limits.uploadBytes()));
        String id = upload("?collection=true&name=club.gz", large)
                .json()
                .path("collection")
                .asText();
        listed("/api/collections/" + id);
        String review = stranger.post("/api/reviews", "{'from':{'collection':'" + id + "','index':1}}")
                .json()
                .path("id")
                .asText();

        assertThat(stranger.post("/api/collections/" + id + "/record", "{'reviews':{'1':'" + review + "'}}")
                        .refusal())
                .contains("400 club.gz", "limit of 4 MB", "from its review");
    }

    @Test
    void aFolderOfTheHostKeepsTheSecretsOfAGameThatIsNotOver() throws IOException {
        String begun = "plyboard 1\ngame coin-boxes\n1. box1\n";
        server.offerCollection(
                Files.writeString(home.resolve("two.plyboard"), begun + "end\n" + begun + "resign white\nend\n"));
        String id =
                stranger.get("/api/collections").json().at("/collections/0/id").asText();
        listed("/api/collections/" + id);

        String from = "{'from':{'collection':'" + id + "','index':%d}}";
        assertThat(stranger.post("/api/reviews", from.formatted(1)).status()).isEqualTo(403);
        assertThat(stranger.post("/api/reviews", from.formatted(2)).status()).isEqualTo(201);
    }

    @Test
    void aFolderOfTheHostShowsNoPathAndOpensNothingOutsideIt() throws IOException {
        Path club = Files.createDirectory(home.resolve("club"));
        Files.writeString(club.resolve("two.plyboard"), TWO);
        Files.writeString(home.resolve("private.plyboard"), TWO);
        server.offerCollection(club);
        String id =
                stranger.get("/api/collections").json().at("/collections/0/id").asText();
        assertThat(listed("/api/collections/" + id).toString())
                .contains("two.plyboard")
                .doesNotContain(home.toString());
        String from = "{'from':{'collection':'" + id + "','index':1,'file':'%s'}}";
        assertThat(stranger.post("/api/reviews", from.formatted("two.plyboard")).status())
                .isEqualTo(201);
        assertThat(stranger.post("/api/reviews", from.formatted("../private.plyboard"))
                        .status())
                .isEqualTo(404);
        assertThat(stranger.post("/api/collections/" + id + "/record", "{}").status())
                .isEqualTo(403);
    }

    private static byte[] gzipped(String text) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        }
        return bytes.toByteArray();
    }

    private ApiClient.Answer upload(String query, byte[] bytes) {
        return stranger.send("POST", "/api/uploads" + query, bytes);
    }

    /** Each request waits a while for the index. */
    private JsonNode listed(String path) {
        return Stream.generate(() -> stranger.get(path).json())
                .filter(answer -> !answer.path("collection").has("indexed"))
                .findFirst()
                .orElseThrow();
    }
}
