package dev.plyboard.cli.fullscreen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.fullscreen.Key.Kind;
import java.io.StringReader;
import java.util.List;
import java.util.stream.Stream;
import org.jline.utils.NonBlocking;
import org.junit.jupiter.api.Test;

class KeyReaderTest {
    @Test
    void eachTerminalsSequencesGiveTheSameKeys() {
        assertThat(keys("\033[A\033OA\033[1;5A")).containsOnly(Key.of(Kind.UP)).hasSize(3);
        assertThat(keys("\033OP\033[11~\033[[A")).containsOnly(Key.function(1)).hasSize(3);
        assertThat(keys("\033[<0;3;2M\033[M #\"")).containsOnly(Key.click(2, 1)).hasSize(2);
    }

    @Test
    void whatIsUnknownTypesNothing() {
        assertThat(keys("\033[200~\033[<0;3;2m\033[?1;2c\007\u009b"))
                .containsOnly(Key.of(Kind.OTHER))
                .hasSize(5);
    }

    @Test
    void escapeIsAKeyOfItsOwn() {
        assertThat(keys("\033\033a𝄞"))
                .containsExactly(Key.of(Kind.ESCAPE), Key.of(Kind.ESCAPE), Key.typed('a'), Key.typed(0x1D11E));
    }

    private static List<Key> keys(String sent) {
        KeyReader reader = new KeyReader(NonBlocking.nonBlocking("keys", new StringReader(sent)));
        return Stream.generate(() -> reader.next(10_000).orElseThrow())
                .takeWhile(key -> key.kind() != Kind.END_OF_INPUT)
                .toList();
    }
}
