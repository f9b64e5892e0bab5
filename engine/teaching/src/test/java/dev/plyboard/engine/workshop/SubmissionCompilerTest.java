package dev.plyboard.engine.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.engine.compiler.Classes;
import dev.plyboard.engine.compiler.Source;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SubmissionCompilerTest {
    @Test
    void aSourceThatFillsTheCompilersHeapFailsAlone() throws IOException {
        SubmissionCompiler compiler = new SubmissionCompiler(new SubmissionLimits(60, 48));
        String doubling = IntStream.range(0, 40)
                .mapToObj(i -> "static final String S%d = S%d + S%d;".formatted(i + 1, i, i))
                .collect(Collectors.joining(" ", "static final String S0 = \"stone\";", ""));
        assertThatThrownBy(() -> compile(compiler, doubling))
                .hasMessage("is too much for the compiler, which used up its 48 MB of memory");
        assertThat(compile(compiler, "").names()).containsExactly("Work");
    }

    /** To infer each call's type, the compiler goes through its lambda twice, and so through the innermost 2^50 times. */
    @Test
    void aSourceThatWouldCompileForYearsIsStopped() {
        String generic = "static <T> T f(java.util.function.Function<String, T> f) { return null; }";
        String nested = IntStream.range(0, 50)
                .mapToObj(i -> "f(s" + i + " -> { Object o" + i + " = ")
                .collect(Collectors.joining());
        assertThatThrownBy(() -> compile(
                        new SubmissionCompiler(new SubmissionLimits(1, 256)),
                        generic + "Object x = " + nested + "0" + "; return 0; })".repeat(50) + ";"))
                .hasMessage("is too much for the compiler, which was still running after 1 s");
    }

    @Test
    void anErrorOnAVeryLongLineIsShortened() {
        assertThatThrownBy(() -> compile(SubmissionCompiler.USUAL, " ".repeat(99_999) + "int;"))
                .message()
                .startsWith("does not compile\nWork.java:1: error:")
                .hasSizeLessThan(1000);
    }

    private static Classes compile(SubmissionCompiler compiler, String members) throws IOException {
        return compiler.compile(List.of(new Source("Work.java", "class Work { " + members + " }")), List.of());
    }
}
