package dev.plyboard.cli.fullscreen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StyledTextTest {
    @Test
    void linesBreakBetweenWordsAndCountColumns() {
        assertThat(wrap("one two three\n  four", 7)).containsExactly("one two", "three", "  four");
        assertThat(wrap("囲碁囲碁囲 go", 5)).containsExactly("囲碁", "囲碁", "囲 go");
        assertThat(wrap("abcdefg", 3)).containsExactly("abc", "def", "g");
    }

    @Test
    void aLineIsEditedWhereTheCaretIs() {
        TypedText line = new TypedText();
        "save my ame".codePoints().forEach(letter -> line.edit(Key.typed(letter)));
        Stream.of(Key.Kind.LEFT, Key.Kind.LEFT, Key.Kind.LEFT, Key.Kind.ERASE_WORD)
                .forEach(kind -> line.edit(Key.of(kind)));
        line.edit(Key.typed('g'));

        assertThat(line.take()).isEqualTo("save game");
        assertThat(line.edit(Key.of(Key.Kind.LEFT))).isFalse();
    }

    private static List<String> wrap(String text, int width) {
        return StyledText.wrap(text, StyledText.PLAIN, width).stream()
                .map(Object::toString)
                .toList();
    }
}
