package dev.plyboard.engine.scaffold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.compiler.Source;
import dev.plyboard.engine.compiler.SourceOutline;
import dev.plyboard.engine.conformance.Conformance;
import dev.plyboard.engine.conformance.Sampling;
import dev.plyboard.engine.plugin.Plugins;
import dev.plyboard.testing.Needs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameTemplateTest {
    @TempDir
    Path home;

    @TempDir
    Path dir;

    @ParameterizedTest
    @ValueSource(strings = {"five-field", "2048", "point", "x-y-2"})
    void aSingleFileHasItsIdAndPassesTheCheck(String id) throws IOException {
        assertPasses(
                id,
                new GameTemplate(id, Optional.empty())
                        .singleFile()
                        .writeTo(dir)
                        .get(0)
                        .toString());
    }

    @ParameterizedTest
    @ValueSource(strings = {"five-field", "class"})
    void aModuleNamesItsGameInTheServiceEntry(String id) throws IOException {
        new GameTemplate(id, Optional.empty()).mavenModule().writeTo(dir);
        String className = Files.readString(dir.resolve("src/main/resources/META-INF/services/dev.plyboard.api.Game"));
        assertPasses(id, dir + "/src/main/java/" + className.strip().replace('.', '/') + ".java");
    }

    @Test
    void aGameHidesNoClassThatTheTemplatesUse() throws IOException {
        List<String> used = new ArrayList<>();
        for (Path file :
                new GameTemplate("x-y-2", Optional.empty()).mavenModule().writeTo(dir)) {
            if (file.toString().endsWith(".java")) {
                used.addAll(SourceOutline.of(Source.read(file)).used());
            }
        }
        used.removeIf(name -> !Character.isUpperCase(name.charAt(0)) || name.equals("XY2"));
        assertThat(used).contains("GridBoard", "ConformanceTest").allSatisfy(name -> {
            String id = name.replaceAll("\\B(?=[A-Z])", "-").toLowerCase(java.util.Locale.ROOT);
            assertThat(new GameTemplate(id, Optional.empty()).className()).isEqualTo("My" + name);
        });
    }

    @Test
    @Tag("slow")
    void aModuleBuildsOutsideTheCheckoutAndPassesItsTests() throws Exception {
        new GameTemplate("five-field", Optional.empty()).mavenModule().writeTo(dir);
        Path log = home.resolve("maven.log");
        Process maven = new ProcessBuilder(Needs.program("mvn").toString(), "--batch-mode", "package")
                .directory(dir.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        assertThat(maven.waitFor()).as(Files.readString(log)).isZero();
        assertThat(Files.readString(log)).contains("Tests run: 2, Failures: 0");
        assertPasses("five-field", dir + "/target/five-field.jar");
    }

    @Test
    void nothingIsWrittenIfAnyFileIsInTheWay() throws IOException {
        GameTemplate game = new GameTemplate("five-field", Optional.empty());
        Path mine = Files.writeString(dir.resolve("src"), "mine");
        assertThatThrownBy(() -> game.mavenModule().writeTo(dir))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(mine + " already exists");
        assertThat(dir.toFile().list()).containsExactly("src");

        Path source = Files.writeString(dir.resolve("FiveField.java"), "mine");
        assertThatThrownBy(() -> game.singleFile().writeTo(dir)).isInstanceOf(BadInputException.class);
        assertThat(source).hasContent("mine");
    }

    private void assertPasses(String id, String plugin) {
        Catalogue catalogue =
                new Plugins(Catalogue.of(), home).add(Path.of(plugin)).catalogue();
        assertThat(catalogue.problems()).isEmpty();
        Game<?, ?> game = catalogue.get(id);
        Sampling sampling = Sampling.USUAL.withGames(3).withPatience(Duration.ofMinutes(2));
        assertThat(Conformance.check(game, game.settings(), sampling).failure()).isEmpty();
    }
}
