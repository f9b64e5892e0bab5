package dev.plyboard.checkers.player.training;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.checkers.player.endgame.EndgameTables;
import java.io.IOException;
import java.io.InputStream;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;

class EndgameBuilderTest {
    @Test
    void thePackedTablesAreWhatItBuilds() throws IOException {
        byte[] built = new EndgameBuilder().solve(3);
        byte[] packed;
        try (InputStream file = new GZIPInputStream(EndgameTables.class.getResourceAsStream("english.endgames"))) {
            packed = file.readAllBytes();
        }
        int[] decided = IntStream.range(0, built.length)
                .filter(number -> built[number] != 0)
                .toArray();
        assertThat(decided.length).isGreaterThan(150_000);
        assertThat(IntStream.of(decided).filter(number -> built[number] != packed[number]))
                .isEmpty();
    }
}
