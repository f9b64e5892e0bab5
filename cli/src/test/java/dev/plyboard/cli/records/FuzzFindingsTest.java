package dev.plyboard.cli.records;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatCode;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What Jazzer has found, cut down, and other inputs of the same kinds. */
class FuzzFindingsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "(;GM[1]SZ[5];B[ad](;W[be])(;FF[4]SZ[19]))",
                "plyboard 1\ngame go\n1. black D4\ncomment \"\\n(;GM[1\"\nend\n"
            })
    void isReadAndWrittenAsOneGame(String record) {
        assertThatCode(() -> RecordFuzzer.fuzzerTestOneInput(record.getBytes(UTF_8)))
                .doesNotThrowAnyException();
    }
}
