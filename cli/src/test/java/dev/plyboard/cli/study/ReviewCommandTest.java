package dev.plyboard.cli.study;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.cli.Cli;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewCommandTest {
    /** White lets an open three stand. */
    private static final String LOST =
            "(;GM[4]SZ[15]PB[Ann]PW[Bob]ZZ[kept];B[hh];W[hg];B[ih];W[ig];B[gh];W[aa]C[Hm.]TR[aa];B[fh])";

    @TempDir
    Path home;

    @Test
    void tinsleysLosingMoveIsFound() {
        Path file = Needs.cases("checkers/records/raven/tinsley.pdn");
        List<JsonNode> moves = review(file, "--index=8", "--player=computer:nodes=30000", "--json")
                .jsonLines();

        assertThat(moves).hasSize(30);
        assertThat(moves)
                .filteredOn(move -> move.get("verdict").asText().equals("blunder"))
                .singleElement()
                .satisfies(move -> {
                    assertThat(move.get("move").asText()).isEqualTo("8-11");
                    assertThat(move.get("best").asText()).isEqualTo("7-10");
                    assertThat(move.get("ply").asInt()).isEqualTo(27);
                });
    }

    @Test
    void theCopyHasTheFormatsOwnMarksAndAllOfTheOriginal() throws IOException {
        Path file = Files.writeString(home.resolve("games.sgf"), LOST + "(;GM[1]SZ[9]PB[Cy];B[ee])");
        Path out = home.resolve("reviewed.sgf");
        Cli.Result result = review(file, "--player=computer:nodes=2000", "--out=" + out);

        assertThat(result.out()).contains("Move 6, a15??", "Blunder: White's chance falls", "Better:");
        assertThat(result.err()).contains("holds several games");
        assertThat(Files.readString(out).replace("\n", " "))
                .containsPattern("W\\[aa]\\s*C\\[Hm. Blunder[^;]*TR\\[aa][^;]*BM\\[2]")
                .containsPattern("\\(;W\\[[fj]h]")
                .contains("ZZ[kept]", "PB[Cy]");
    }

    @Test
    void pdnGetsSignsButAnAuthorsOwnStays() throws IOException {
        String game = "[GameType \"21\"][FEN \"B:W22,30,31:B1,2,14\"] 1. 14-18%s 22x15 *\n";
        Path file = Files.writeString(home.resolve("games.pdn"), game.formatted("") + "\n" + game.formatted("!?"));
        review(file, "--index=1", "--player=computer:nodes=2000", "--out=" + file);
        review(file, "--index=2", "--player=computer:nodes=2000", "--out=" + file);

        assertThat(Files.readString(file)).containsSubsequence("14-18??", "{Blunder", "(1.", "14-18!?", "{Blunder");
    }

    @Test
    void aFileIsNotReplacedByLessThanItHolds() throws IOException {
        String mail = "Here is my game:\n" + LOST;
        Path file = Files.writeString(home.resolve("mail.sgf"), mail);

        assertThat(review(file, "--out=" + file).err()).contains("is left as it is, since text outside the games");
        assertThat(review(file, "--out=" + home.resolve("other.pdn")).exit()).isEqualTo(2);
        assertThat(file).hasContent(mail);

        Path packed = home.resolve("game.sgf.gz");
        try (var gzip = new GZIPOutputStream(Files.newOutputStream(packed))) {
            gzip.write(LOST.getBytes(UTF_8));
        }
        assertThat(review(packed, "--out=" + packed).err()).contains("is left as it is; name a file that ends in .sgf");
    }

    private Cli.Result review(Path file, String... options) {
        return Cli.in(home)
                .run(Stream.concat(Stream.of("review", file.toString(), "--seed=1", "--threads=1"), Stream.of(options))
                        .toArray(String[]::new));
    }
}
