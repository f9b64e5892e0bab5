package dev.plyboard.gomoku.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.engine.record.Reading;
import dev.plyboard.testing.Resaved;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class SiteFormatsTest {
    private static final String PLAY_OK = """
            [Event "?"]
            [Black "Zoë"]
            [White "Ben"]
            [Result "1-0"]
            [GameType "61,15"]

            1. h8 i9 2. j10 white 3. -- h9 4. g9 i7 1-0
            """;

    private static final String RIF = """
            <?xml version="1.0"?>
            <database>
            <rules><rule id="1" name="Yamaguchi"/><rule id="2" name="Gomoku - Swap2"/></rules>
            <players><player id="1" name="Zoë" surname=""/><player id="2" name="Ben" surname="Oja"/></players>
            <tournaments><tournament id="4" name="Spring &amp; Summer" start="2005-08-01"/></tournaments>
            <games>
            <game id="1" tournament="4" rule="1" black="1" white="2" bresult="1">
            <move>h8 i9 j10 h9 g9 i7</move><info>Adjourned</info>
            </game>
            <game id="2" tournament="4" rule="2" black="2" white="1" bresult="0.5"><move>a1</move></game>
            </games>
            </database>
            """;

    static final List<String> TEXTS = List.of(PLAY_OK, RIF);

    @ParameterizedTest
    @FieldSource("TEXTS")
    void eachGivesTheSameGameHoweverItWasSaved(String text) {
        for (byte[] saved : Resaved.inEveryWay(text)) {
            List<Reading> games = Samples.all(saved);
            assertThat(games).allMatch(game -> game.fault().isEmpty());
            assertThat(Samples.moves(games.get(0))).isEqualTo(Samples.MOVES);
            assertThat(tags(games.get(0))).containsEntry("black", "Zoë").containsEntry("result", "B+");
        }
    }

    @Test
    void whereTheSecondPlayerTakesBlackTheNamesAndTheResultFollow() {
        Reading reading = Samples.read(PLAY_OK.replace("white 3. --", "black 3."));
        assertThat(Samples.moves(reading)).isEqualTo(Samples.MOVES);
        assertThat(tags(reading)).isEqualTo(Map.of("black", "Ben", "white", "Zoë", "result", "W+"));
    }

    @Test
    void laterGamesOfTheDatabaseStillKnowItsTables() {
        List<Reading> games = Samples.all(RIF.getBytes(UTF_8));
        assertThat(games).map(Samples::summary).containsExactly("ok renju 6", "ok standard 1");
        assertThat(tags(games.get(1)))
                .containsAllEntriesOf(
                        Map.of("black", "Ben Oja", "event", "Spring & Summer", "date", "2005-08-01", "result", "0"));
    }

    @Test
    void aDamagedGameOfTheDatabaseCostsNoOther() {
        List<Reading> games = Samples.all(RIF.replace("</info>", "").getBytes(UTF_8));
        assertThat(games).map(Reading::status).containsExactly("unreadable", "ok");
        assertThat(games.get(0).problem().orElseThrow()).contains("line 7", "not sound XML");
    }

    private static Map<String, String> tags(Reading reading) {
        return reading.orElseThrow().tree().tags();
    }
}
