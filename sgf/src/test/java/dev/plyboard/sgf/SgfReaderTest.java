package dev.plyboard.sgf;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SgfReaderTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mail (a) (;A[1] ; B [2] [3] (;C[4])(;D[5])) bye | (;A[1];B[2][3](;C[4])(;D[5])) | 0
            (;A[1](;B[2](;C[3])))                           | (;A[1];B[2];C[3])             | 0
            (;GaMe[1]AddBlack[aa])                          | (;GM[1]AB[aa])                | 0
            (;AP[a]C[x]AP[b])                               | (;AP[a][b]C[x])               | 0
            (;A[1]5A[J7]B[2])                               | (;A[1]B[2])                   | 1
            (A[1];B[2])                                     | (;A[1];B[2])                  | 1
            (;A[1];B[2]                                     | (;A[1];B[2])                  | 1
            (;C[Ann [3k]: hi]B[2])                          | (;C[Ann [3k\\]: hi]B[2])      | 1
            """)
    void readsLenientlyAndWritesStrictly(String text, String strict, int oddities) {
        SgfGame game = read(text);

        assertThat(SgfWriter.write(game.root()).replace("\n", "")).isEqualTo(strict);
        assertThat(game.oddities()).hasSize(oddities);
        assertThat(game.cut()).isEmpty();
    }

    @Test
    void aCutKeepsWhatCameBefore() {
        SgfGame game = read("(;B[aa]\n;W[b");

        assertThat(game.root().values("B")).containsExactly("aa");
        assertThat(game.root().children().get(0).properties()).isEmpty();
        assertThat(game.cut().orElseThrow().line()).isEqualTo(2);
    }

    @Test
    void aBackslashEscapesAndJoinsLines() {
        assertThat(read("(;C[a\\]b\\\\c\\\nd])").root().text("C")).hasValue("a]b\\cd");
    }

    private static SgfGame read(String text) {
        return SgfReader.next(SgfSource.of(text), 100, 100).orElseThrow();
    }
}
