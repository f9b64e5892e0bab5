package dev.plyboard.engine.protocol.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.engine.search.Budget;
import dev.plyboard.testing.Needs;
import dev.plyboard.testing.Noughts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamedEnginesTest {
    private static final Path FILE = Path.of("my data", "engines.txt").toAbsolutePath();

    private final Noughts game = new Noughts();
    private final String clean =
            Files.readString(Needs.checkout().resolve("engine/players/src/test/resources/engines-v1.txt"));

    NamedEnginesTest() throws IOException {}

    @Test
    void aNameStandsForItsLineUnderTheSettingsThatAreGivenWithIt() {
        NamedEngines engines = NamedEngines.read(clean, FILE);
        LaunchSettings launch = LaunchSettings.parse(
                "time=9 bot", Path.of(""), name -> engines.find(name, game).map(NamedEngines.Named::commandLine));
        assertThat(launch.words()).containsExactly("./bot", "a b");
        assertThat(launch.folder()).isEqualTo(FILE.resolveSibling("bots"));
        assertThat(launch.budget()).isEqualTo(new Budget(OptionalLong.of(9), OptionalLong.of(7)));
        assertThat(engines.find("another", game)).isEmpty();
        assertThat(engines.behind(List.of("bot " + game.id() + " mine"))
                        .find("bot", game)
                        .orElseThrow()
                        .commandLine())
                .endsWith(" mine");
    }

    @Test
    void theFileReadsTheSameHoweverItWasSaved() {
        assertThat(NamedEngines.read("\uFEFF" + clean.replace("\n", " \r\n"), FILE))
                .isEqualTo(NamedEngines.read(clean, FILE));
    }

    @Test
    void anEngineOfAnotherGameIsRefusedByName() {
        assertThatThrownBy(() -> NamedEngines.read("fish chess fish", FILE).find("fish", game))
                .hasMessageStartingWith("the engine fish plays chess, not");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            katago /opt/katago => its name, its game and its command line
            katago go time=soon katago => time
            katago go set=Threads katago => set takes OPTION=VALUE
            katago go "katago => lacks a closing
            plyboard engines 2 => version 1 of the format, not 2
            """)
    void aFaultyLineIsNamed(String line, String why) {
        assertThatThrownBy(() -> NamedEngines.read("\n" + line, FILE))
                .hasMessageContainingAll("engines.txt, line 2: ", why);
    }
}
