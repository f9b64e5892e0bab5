package dev.plyboard.cli.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.format.Limits;
import dev.plyboard.engine.record.format.Request;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (;GM[1]                  | ;          | ''  | )     | 99999 | 100,000 nodes
            (;GM[1]                  | (;C[x]     | )   | )     | 10000 | 10,000
            [GameType "21"] 11-15    | '( 9-13 '  | )   | *     | 10000 | 10,000
            plyboard 1~game go~      | remark~    | ''  | end~  | 99999 | 100,000 nodes
            plyboard 1~game go~      | remark~(~  | )~  | end~  | 10000 | 10,000
            """)
    void atALimitAGameIsReadAndPastItRefused(
            String start, String open, String close, String end, int most, String limit) {
        String within = (start + open.repeat(most) + close.repeat(most) + end).replace('~', '\n');
        String past = (start + open.repeat(most + 1) + close.repeat(most + 1) + end).replace('~', '\n');

        List<Reading> games = Trees.all(past + "\n" + within);

        assertThat(games).map(Reading::status).containsExactly("unreadable", "ok");
        assertThat(games.get(0).fault().orElseThrow().message()).contains(limit);
        assertThat(Trees.only(Records.rewrite(games.get(1), games.get(1).format())
                                .text())
                        .status())
                .isEqualTo("ok");
    }

    @Tag("slow")
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (;GM[1]C[                      | ])
            [GameType "21"] 11-15 {        | } *
            Piskvorky 9x9, 0:0, 0~1,1~     | ~
            plyboard 1~game go~comment "   | "~end~
            """)
    void aGameMayHoldSixteenMegabytes(String start, String end) {
        String within = (start + "x".repeat(Limits.GAME_BYTES - 100) + end).replace('~', '\n');
        String past = (start + "x".repeat(Limits.GAME_BYTES) + end).replace('~', '\n');

        List<Reading> games = Trees.all(past + "\n" + within);

        assertThat(games).map(Reading::status).containsExactly("unreadable", "ok");
        assertThat(games.get(0).fault().orElseThrow().message()).contains("16 MB");
    }

    @Test
    void aHugeFileIsRefusedUnread(@TempDir Path folder) throws IOException {
        Path huge = folder.resolve("huge.sgf");
        try (var file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength(Limits.FILE_BYTES + 1);
        }

        assertThat(Trees.RECORDS.load(huge, Request.ANY, 1).problem().orElseThrow())
                .contains("256 MB");
    }
}
