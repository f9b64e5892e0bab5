package dev.plyboard.cli.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Records;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Records in the project's format as people edit them. A slash ends a line, and each begins with Black on E5. */
class OwnFormatTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2. C3/( 2. G5 )/3. D4/end    | 6 | nothing may follow '('
            2. C3/(/2. G5/3. D4/end      | 6 | lacks its ')'
            2. C3/draw agreed/end        | 6 | nothing may follow 'draw'
            2. C3/tag black Ann Lee/end  | 6 | too many words
            2. C3/resign black/draw/end  | 7 | the game is over
            2. C3/draw/resume/3. D4/end  | 7 | the game is over
            """)
    void aFaultNamesItsLineAndKeepsTheMovesBeforeIt(String rest, int line, String message) {
        Reading reading = read(rest);
        assertThat(reading.fault().orElseThrow().line()).hasValue(line);
        assertThat(reading.fault().orElseThrow().message()).contains(message);
        assertThat(reading.replay().orElseThrow().end().ply()).isEqualTo(2);
    }

    @Test
    void blankLinesAndCommentsAfterASaveDoNotCutItOff() {
        assertThat(read("  saved 1 unfinished// /# A note").warnings()).isEmpty();
    }

    @Test
    void equalEventsKeepTheirOwnComments() {
        assertThat(sgf("resign white/comment first/(/resign white/comment second/)/end"))
                .contains("C[first]", "C[second]");
    }

    @Test
    void theResultIsTheMainLinesWhateverRemarksFollow() {
        assertThat(sgf("resign white/remark/comment gg/end")).contains("RE[B+R]");
        assertThat(sgf("2. E5/(/2. C3/resign black/)/end")).doesNotContain("RE[");
    }

    private static Reading read(String rest) {
        return Trees.only(("plyboard 1/game go/option size 9/1. E5/" + rest + "/").replace('/', '\n'));
    }

    private static String sgf(String rest) {
        return Records.write(read(rest).replay().orElseThrow().tree(), "sgf").text();
    }
}
