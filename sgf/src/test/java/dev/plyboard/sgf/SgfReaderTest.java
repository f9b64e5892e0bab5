package dev.plyboard.sgf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.engine.record.format.Fault;
import dev.plyboard.engine.record.format.RecordInput;
import dev.plyboard.engine.record.text.RecordText;
import java.io.ByteArrayInputStream;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
            (;C[Ann [3k]: fun :)];B[aa])                    | (;C[Ann [3k\\]: fun :)];B[aa]) | 1
            (;C[Ann [3k]) (hi; bye];B[aa])                  | (;C[Ann [3k\\]) (hi; bye];B[aa]) | 1
            (;C[Ann [3k] Ben [2d]: hi];B[aa])               | (;C[Ann [3k\\] Ben [2d\\]: hi];B[aa]) | 1
            (;C[Ann [3k][ru]: :[ :)];B[aa])                 | (;C[Ann [3k\\][ru\\]: :[ :)];B[aa]) | 1
            (;PB[Ann [3k]]PW[Ben [2d]];B[aa])               | (;PB[Ann [3k\\]]PW[Ben [2d\\]];B[aa]) | 2
            (;PB[Ann]C[a [ b] TR [aa]C[c];B[aa]) bye :]     | (;PB[Ann]C[a [ b][c]TR[aa];B[aa]) | 0
            (;Comment[x] Black [aa])                        | (;C[x]B[aa])                  | 0
            (;C[hi] what;B[aa])                             | (;C[hi];B[aa])                | 1
            (;A[1];B[aa]];W[bb])                            | (;A[1];B[aa];W[bb])           | 1
            (;A[1];B[aa]);W[bb]C[kept?])                    | (;A[1];B[aa];W[bb]C[kept?])   | 1
            (;A[1](;B[aa]))) ;W[bb])                        | (;A[1](;B[aa])(;W[bb]))       | 3
            (;sz[9];b[aa];WHITE[bb])                        | (;SZ[9];B[aa];W[bb])          | 0
            (;C[hi;B[aa];W[bb])                             | (;C[hi;B[aa];W[bb])           | 1
            (;A[1];B[aa]) I liked W[bb]                     | (;A[1];B[aa])                 | 1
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
        assertThat(game.cut().orElseThrow().line()).hasValue(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"(;B[aa])\nthen ;W[bb])", "\n;GM[1];B[aa]\n(;W[bb])", "(;B[aa])\n;GM[1]C[x]W[bb])"})
    void aNodeOutsideTheGameIsAFaultWithItsLine(String text) {
        assertThat(read(text).cut())
                .hasValue(Fault.unreadable(
                        Fault.CUT_OFF, 2, "a move stands outside the brackets of any game, and is not read"));
    }

    @Test
    void anyChatIsKeptWholeWithTheMovesAfterIt() {
        List<String> words = List.of("Ana [3d]: ", "Ben[4k]: ", "[ru]", ":)", "(", ";", ":]", "hi ", "\n", "你好", ";-)");
        Random random = new Random(1);
        for (int round = 0; round < 3000; round++) {
            StringBuilder chat = new StringBuilder(words.get(random.nextInt(2)));
            random.ints(random.nextInt(8), 0, words.size()).forEach(word -> chat.append(words.get(word)));

            List<SgfNode> nodes =
                    read("(;SZ[9];B[aa]C[" + chat + "]\n;W[bb];B[cc])").root().mainLine();

            assertThat(nodes).as("%s", chat).hasSize(4);
            assertThat(nodes.get(1).values("C")).map(SgfText::unescape).containsExactly(chat.toString());
        }
    }

    @Test
    void looksAheadNoMoreThanInProportionToTheText() {
        RecordInput text = input("(;C[a]" + "x A[]".repeat(20_000) + ")");
        long[] peeks = {0};
        InvocationHandler counting = (proxy, method, arguments) -> {
            peeks[0] += List.of("peek", "atEnd").contains(method.getName()) ? 1 : 0;
            return method.invoke(text, arguments);
        };
        RecordInput counted = (RecordInput)
                Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {RecordInput.class}, counting);

        assertThat(SgfReader.next(counted).orElseThrow().root().values("A")).hasSize(20_000);
        assertThat(peeks[0]).isLessThan(50 * 100_000);
    }

    @Test
    void aBackslashEscapesAndJoinsLines() {
        assertThat(read("(;C[a\\]b\\\\c\\\nd])").root().text("C")).hasValue("a]b\\cd");
    }

    private static SgfGame read(String text) {
        return SgfReader.next(input(text)).orElseThrow();
    }

    private static RecordInput input(String text) {
        return new RecordText(new ByteArrayInputStream(text.getBytes(UTF_8)), Optional.of(UTF_8));
    }
}
