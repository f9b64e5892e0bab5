package dev.plyboard.cli.promise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.testing.ApiClient;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The guards themselves: each must fail on a break, and on nothing else. */
class PromisesTest {
    private static final String RELEASED = """
            package dev.plyboard.sample;
            import dev.plyboard.api.Internal;
            import java.util.*;
            import org.jspecify.annotations.Nullable;
            public class Api {
                public interface Base { }
                public interface Plugin extends Base { List<String> names(); default void rest() {} }
                public static class Thing implements Cloneable { public int size() { return 0; } public String name() { return ""; } }
                public enum Colour { BLACK, WHITE }
                public record Pair(int x) { }
                @Internal public static class Hidden { public void work() {} }
            }
            """;

    @TempDir
    static Path dir;

    private static Facts releasedApi;

    @BeforeAll
    static void release() throws Exception {
        releasedApi = api(RELEASED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            default void rest() {} | void rest();                       | newly demands implementing rest()
            Base { }               | Base { @Internal void more(); }    | Plugin newly demands implementing more()
            List<String> names     | List<Object> names                 | has lost: names(): List<String>
            public int size        | int size                           | has lost: size(): int
            public int size        | @Internal public int size          | has lost: size(): int
            public int size        | public final int size              | newly demands not overriding size()
            int size()             | int size() throws Exception        | has lost: size(): int
            public String name     | public @Nullable String name       | has lost: name(): String
            static class Thing     | static final class Thing           | newly demands no subclass
            static class Thing     | abstract static class Thing        | newly demands no direct instance
            implements Cloneable   | ''                                 | has lost: is a Cloneable
            BLACK, WHITE           | BLACK                              | has lost: WHITE
            Pair(int x)            | Pair(int x, int y)                 | has lost: new(int)
            public record          | record                             | Pair is gone
            """)
    void aBreakOfTheApiIsNamed(String before, String after, String expected) throws Exception {
        assertThat(api(RELEASED.replace(before, after)).breaks(releasedApi))
                .anyMatch(found -> found.contains(expected));
    }

    @Test
    void theApiMayGrow() throws Exception {
        String grown = RELEASED.replace("default void rest() {}", "default void more() {}")
                .replace("Base { }", "Base { default void rest() {} }")
                .replace("List<String> names();", "default List<String> names() { return List.of(); }")
                .replace("WHITE", "WHITE, RED")
                .replace("public void work() {}", "");
        assertThat(api(grown).breaks(releasedApi)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"plies":3,"more":1,"seconds":0.7,"legal":["a1","b1"]} | ''
            {"moves":3,"seconds":0.5,"legal":["a1"]}               | show has lost: plies = 3
            {"plies":4,"seconds":0.5,"legal":["a1"]}               | show has lost: plies = 3
            {"plies":3,"seconds":"0.5","legal":["a1"]}             | show has lost: seconds: number
            {"plies":3,"seconds":0.5,"legal":"a1"}                 | show has lost: legal[] = "a1"
            """)
    void jsonMayOnlyGrow(String now, String expected) {
        Facts released = json("{\"plies\":3,\"seconds\":0.5,\"legal\":[\"a1\"]}");
        assertThat(String.join("\n", json(now).breaks(released))).isEqualTo(expected);
    }

    @Test
    void aFlagMayComeButNotGoOrBecomeNecessary() {
        OptionSpec depth = OptionSpec.builder("--depth").type(int.class).build();
        OptionSpec.Builder more = OptionSpec.builder("--more").type(String.class);
        assertThat(flags(depth, more.build()).breaks(flags(depth))).isEmpty();
        assertThat(flags(more.required(true).build()).breaks(flags(depth)))
                .containsExactly("perft has lost: --depth: integer", "perft newly demands --more");
    }

    @Test
    void recordingAddsWhatIsNewAndRefusesABreak() throws IOException {
        Promises promises = new Promises(Files.writeString(dir.resolve("promises"), "show\n  a = 1\n"), true);
        promises.mustBeKeptBy(json("{\"a\":1,\"b\":2}"));
        assertThatThrownBy(() -> promises.mustBeKeptBy(json("{\"b\":2,\"c\":3}")))
                .hasMessageContaining("has lost: a = 1");
        assertThat(promises.file()).hasContent("show\n  a = 1\n  b = 2\n");
    }

    private static Facts json(String text) {
        Facts facts = new Facts();
        new JsonFacts(facts, JsonFacts.allBut("seconds"), Map.of()).state("show", List.of(ApiClient.parse(text)));
        return facts;
    }

    private static Facts flags(OptionSpec... options) {
        CommandSpec command = CommandSpec.create();
        Stream.of(options)
                .forEach(option -> command.addOption(option.toBuilder().build()));
        Facts facts = new Facts();
        FlagsTest.state("perft", new CommandLine(command), facts);
        return facts;
    }

    private static Facts api(String source) throws IOException, ClassNotFoundException {
        Path folder = Files.createTempDirectory(dir, "api");
        Path file = Files.writeString(folder.resolve("Api.java"), source);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", folder.toString(), file.toString()))
                .isZero();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            return Signatures.of(
                    Stream.of(loader.loadClass("dev.plyboard.sample.Api").getNestMembers())
                            .filter(Signatures::isExported)
                            .toList());
        }
    }
}
