package dev.plyboard.engine.plugin;

import static dev.plyboard.testing.PluginSource.game;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.Game;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.compiler.SharedApi;
import dev.plyboard.engine.compiler.Source;
import dev.plyboard.engine.compiler.SourceCompiler;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mozilla.universalchardet.ReaderFactory;

class PluginLoadingTest {
    @TempDir
    Path dir;

    @Test
    void aSourceIsCompiledOnceAndAgainWhenItOrTheCacheChanges() throws IOException {
        Path source = write("Tiny.java", game("Tiny", ""));
        assertThat(ids(load(source))).containsExactly("tiny");
        Path cached = cache().get(0);
        Files.setLastModifiedTime(cached, FileTime.fromMillis(0));
        assertThat(ids(load(source))).containsExactly("tiny");
        assertThat(Files.getLastModifiedTime(cached).toMillis()).isZero();

        Files.writeString(cached, "damaged");
        assertThat(ids(load(source))).containsExactly("tiny");
        Files.writeString(source, game("Other", ""));
        assertThat(ids(load(source))).containsExactly("other");
        assertThat(cache()).hasSize(1).doesNotContain(cached);
    }

    @Test
    void aSourceLoadsHoweverItWasSavedAndWhereNoCacheCanBeKept() throws IOException {
        write("cache", "a file in the folder's way");
        String text = "/* Café. */\npackage my.games;\nimport dev.plyboard.api.*;\n" + game("Tiny", "");
        Path source = Files.writeString(dir.resolve("my game.java"), text.replace("\n", "\r\n"), UTF_16);
        assertThat(ids(load(source))).containsExactly("tiny");
    }

    @Test
    void aSourceMayUseTheFilesBesideItButNeedNot() throws IOException {
        write("Base.java", game("Base", ""));
        assertThat(ids(load(write("Derived.java", "class Derived extends Base {}"))))
                .containsExactly("derived");
        write("Point.java", "an unrelated namesake");
        assertThat(ids(load(dir.resolve("Base.java")))).containsExactly("base");
    }

    @Test
    void aChangeBesideASourceIsSeenThroughTheCache() throws IOException {
        write("Base.java", game("Base", "public String summary() { return \"Old\"; }"));
        Path derived = write("Derived.java", "class Derived extends Base {}");
        assertThat(load(derived).get("derived").summary()).isEqualTo("Old");
        write("Base.java", game("Base", "public String summary() { return \"New\"; }"));
        assertThat(load(derived).get("derived").summary()).isEqualTo("New");
        try (var source = load(derived).get("derived").getClass().getResourceAsStream("/META-INF/sources/Base.java")) {
            assertThat(source).asString(UTF_8).contains("New");
        }
        Files.delete(dir.resolve("Base.java"));
        assertThat(problem(derived)).contains("cannot find symbol");
    }

    @Test
    void commentsAndStringsAreNotTakenForCode() throws IOException {
        write("Notes.java", "no Java at all");
        write("Base.java", "package my;\n" + game("Base", ""));
        Path derived = write("Derived.java", """
                package /* not; yet */ my;
                class Derived extends Base { // unlike class Base
                    List<String> words = List.of("Notes");
                    static class Nested extends Base {}
                }
                """);
        assertThat(ids(load(derived))).containsExactly("derived");
    }

    @Test
    void eachPluginHasItsOwnClassesAndSeesNoneOfTheProgramsLibraries() throws IOException {
        Path folder = Files.createDirectory(dir.resolve("jars"));
        for (String id : List.of("one", "two")) {
            String source = game("Same", "public String id() { return \"" + id + "\"; }");
            jar(folder.resolve(id + ".jar"), source, "# Ours\r\nSame\r\n", "Plyboard-API: 1");
        }
        Catalogue catalogue = load(folder, folder.resolve("one.jar"));
        assertThat(ids(catalogue)).containsExactly("one", "two");
        ClassLoader loader = catalogue.get("one").getClass().getClassLoader();
        assertThatThrownBy(() -> loader.loadClass(ReaderFactory.class.getName()))
                .isInstanceOf(ClassNotFoundException.class);
    }

    @Test
    void aCompileErrorShowsFileLineAndCaret() throws IOException {
        Path source = write("Typo.java", "class Typo {\n\tint n = count;\n}");
        assertThat(load(source).problems()).containsExactly("""
                plugin %1$s: it does not compile
                %1$s:2: error: cannot find symbol
                \tint n = count;
                \t        ^
                  symbol:   variable count
                  location: class Typo""".formatted(source));
        assertThat(problem(write("First.java", "class First { int n = ; }")))
                .contains(":1: error: ", "class First { int n = ; }\n                      ^");
    }

    @Test
    void eachBadPluginIsNamedWithItsCause() throws IOException {
        assertThat(problem(dir.resolve("missing.jar"))).endsWith("no such file or folder");
        assertThat(problem(write("text.jar", "hello"))).contains("not a jar");
        assertThat(problem(write("notes.txt", ""))).contains("not a jar");
        assertThat(problem(Files.createDirectory(dir.resolve("empty")))).contains("holds no jar");
        assertThat(problem(write("Plain.java", "class Plain {}"))).contains("holds no game");
        assertThat(problem(write("Later.java", "// Plyboard-API: 2\nsyntax of the future")))
                .contains("needs API version 2, but this Plyboard has 1");
        assertThat(problem(jar(dir.resolve("library.jar"), "class A {}", "", "")))
                .contains("holds no game");
        assertThat(problem(jar(dir.resolve("later.jar"), "class A {}", "A", "Plyboard-API: 99")))
                .contains("needs API version 99");
    }

    @Test
    void aBrokenGameHidesNoOtherInItsJar() throws IOException {
        String source = game("Good", "") + """
                class Twin extends Good { public String id() { return "good"; } }
                class Throws extends Good { Throws() { throw new IllegalStateException("no wood"); } }
                class Static extends Good { static int n = Integer.parseInt("x"); }
                class Needy extends Good { Needy(int size) {} }
                class Spaced extends Good { public String id() { return "My Game"; } }
                class Mute extends Good { public List<Option<?>> options() { return null; } }
                class Stranger {}
                """;
        String services = "Good Twin Throws Static Needy Spaced Mute Stranger Absent".replace(' ', '\n');
        Catalogue catalogue = load(jar(dir.resolve("mixed.jar"), source, services, ""));
        assertThat(catalogue.games()).map(Game::title).containsExactly("Good");
        assertThat(String.join("\n", catalogue.problems()))
                .containsSubsequence(
                        "the id 'good' is already taken by plugin",
                        "the constructor of Throws threw IllegalStateException: no wood",
                        "Static threw NumberFormatException",
                        "Needy needs a constructor without arguments",
                        "not 'My Game'",
                        "Mute threw NullPointerException",
                        "Stranger: it does not implement",
                        "names Absent, but it holds no such class");
    }

    /** A jar of some source, with a service entry and the lines of a manifest. */
    private static Path jar(Path file, String source, String services, String manifest) throws IOException {
        List<String> imports = List.of("dev.plyboard.api", "dev.plyboard.api.grid", "java.util");
        Files.write(
                file,
                new SourceCompiler(SharedApi.ENGINE.classPath(), imports)
                        .compile(List.of(new Source("Source.java", source)))
                        .toJar());
        try (FileSystem jar = FileSystems.newFileSystem(file)) {
            Path folder = Files.createDirectories(jar.getPath("META-INF/services"));
            Files.writeString(folder.resolve("dev.plyboard.api.Game"), services, UTF_8);
            Files.writeString(folder.resolveSibling("MANIFEST.MF"), "Manifest-Version: 1.0\n" + manifest + "\n", UTF_8);
        }
        return file;
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(dir.resolve(name), text);
    }

    private Catalogue load(Path... paths) {
        Plugins plugins = new Plugins(Catalogue.of(), dir.resolve("cache"));
        List.of(paths).forEach(plugins::add);
        return plugins.catalogue();
    }

    private List<String> ids(Catalogue catalogue) {
        assertThat(catalogue.problems()).isEmpty();
        return catalogue.games().stream().map(Game::id).toList();
    }

    private String problem(Path plugin) {
        List<String> problems = load(plugin).problems();
        assertThat(problems).singleElement().asString().startsWith("plugin " + plugin + ": ");
        return problems.get(0);
    }

    private List<Path> cache() throws IOException {
        try (Stream<Path> files = Files.list(dir.resolve("cache"))) {
            return files.toList();
        }
    }
}
