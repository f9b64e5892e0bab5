package dev.plyboard.engine.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.engine.source.JavaFile.Method;
import java.util.List;
import org.junit.jupiter.api.Test;

class JavaFileTest {
    private static final JavaFile FILE = new JavaFile("""
            /** A {@code game}
             * for two. */
            public record Game(int size) {
                static final Runnable FIELD = wrap(() -> { run(); });

                /** A brace in a comment: } */
                @SuppressWarnings("unused")
                String first() { // and another: }
                    return "\\"}" + '}' + new Object() { void local() {} };
                }
                enum Inner { A(1); void second() { } }
            }
            """.replace("\n", "\r\n"));

    @Test
    void findsMethodsPastBracesThatAreNoCode() {
        assertThat(FILE.methods())
                .containsExactly(
                        new Method("first", 6, 8, 10, List.of(), false),
                        new Method("second", 11, 11, 11, List.of(), false));
        assertThat(FILE.linesOf(FILE.methods().get(0)))
                .startsWith("/** A brace in a comment: } */")
                .endsWith("}");
    }

    @Test
    void findsRuleIdsInCodeAlone() {
        JavaFile file = new JavaFile("""
                sealed interface Rules permits Own { // not about check
                    // Two lines
                    // of comment.
                    default Object check(@Named({"a", "b"}) int move) {
                        // Violation.of("old", "gone")
                        return switch (move) {
                            case 0 -> Violation
                                    .of(/* id */ "ko", "Violation.of(\\"quoted\\")");
                            default -> { yield List.of("no-rule"); }
                        };
                    }
                    void withoutBody();
                }
                """);
        assertThat(file.methods()).containsExactly(new Method("check", 2, 4, 11, List.of("ko"), false));
    }

    @Test
    void aFileThatCannotBeParsedHasNoMethods() {
        assertThat(new JavaFile("class A { void b() { <<< } }").methods()).isEmpty();
    }

    @Test
    void readsTheCommentOnAClass() {
        assertThat(FILE.commentOn("Game")).contains("A game for two.");
        assertThat(FILE.commentOn("Inner")).isEmpty();
    }
}
