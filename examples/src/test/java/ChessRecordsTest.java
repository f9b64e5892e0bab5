import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Readings;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.testing.Resaved;
import java.io.ByteArrayInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChessRecordsTest {
    private static final String ANNOTATED = """
            [Event "Club"]
            [Site "?"]
            [Date "2026.02.03"]
            [Round "?"]
            [White "Zoë"]
            [Black "Ben"]
            [Result "1-0"]

            {A short one} 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6?? $18 {Overlooks it} (3... g6
            4. Qf3 (4. Qd1) 4... Nf6) 4. Qxf7# 1-0
            """;

    private final Records records = new Records(Catalogue.discover(getClass().getClassLoader()));

    @Test
    void commentsMarksAndVariationsAreWrittenBackHoweverTheFileWasSaved() {
        for (byte[] saved : Resaved.inEveryWay(ANNOTATED)) {
            try (Readings games = records.read("game", new ByteArrayInputStream(saved), Request.ANY)) {
                assertThat(Records.rewrite(games.next(), "pgn").text()).isEqualTo(ANNOTATED);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "4k3/8/8/8/2n5/1P1B4/8/4K3 w - - 0 9, bxc4, 9. bxc4",
        "4k3/8/8/8/2n5/1P1B4/8/4K3 w - - 0 9, Bxc4, 9. Bxc4",
        "r3k3/8/8/8/8/8/8/3K4 b q - 0 20, 0-0-0, 20... O-O-O+",
        "4k3/P7/8/8/8/8/8/4K3 w - - 0 1, a8Q, 1. a8=Q+",
        "4k3/8/8/8/8/8/8/1N2KN2 w - - 0 1, b1d2, 1. Nbd2",
        "4k3/8/8/R7/8/8/8/R3K3 w - - 0 1, Ra1-a3, 1. R1a3",
        "7k/8/8/8/Q7/8/8/Q2Q2K1 b - - 0 1, Kh7 Qa1d4, 1... Kh7 2. Qa1d4",
        "4r2k/8/8/8/8/8/4N3/1N2K3 w - - 0 1, Nbc3, 1. Nc3",
        "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2, exd6, 2. exd6"
    })
    void movesAreWrittenAsTheStandardSpellsThem(String position, String moves, String written) {
        Reading reading = read("[FEN \"" + position + "\"]\n\n" + moves + " *");
        assertThat(Records.rewrite(reading, "pgn").text())
                .endsWith("[FEN \"" + position + "\"]\n\n" + written + " *\n");
    }

    @Test
    void theMovesTellChessFromDraughts() {
        assertThat(read("[Event \"x\"]\n1. e2-e4 e7-e5 *").format()).isEqualTo("pgn");
        assertThat(read("1. e4 e5 ; the usual\n2. d4").orElseThrow().end().ply())
                .isEqualTo(3);
        assertThat(read("[Event \"x\"]\n1. c3-d4 f6-g5 *").format()).isEqualTo("pdn");
        assertThat(read("[Event \"x\"]\n1. 32-28 *").format()).isEqualTo("pdn");
    }

    @Test
    void anotherVariantIsRefusedByName() {
        assertThat(read("[Variant \"Crazyhouse\"]\n1. e4 *").problem().orElseThrow())
                .contains("'Crazyhouse'");
    }

    @Test
    void anIllegalMoveIsNamedAndTheRestIsKept() {
        Reading reading = read("[Event \"x\"]\n1. e4 e5 2. Bb6 Nc6 *");
        assertThat(reading.problem().orElseThrow()).contains("move 3 (Bb6)");
        assertThat(Records.rewrite(reading, "pgn").text()).endsWith("1. e4 e5 2. Bb6 Nc6 *\n");
    }

    private Reading read(String text) {
        try (Readings games = records.read("game", text, Request.ANY)) {
            return games.next();
        }
    }
}
