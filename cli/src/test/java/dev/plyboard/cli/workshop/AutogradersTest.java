package dev.plyboard.cli.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plyboard.cli.Cli;
import dev.plyboard.testing.Needs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.yaml.snakeyaml.Yaml;

/** Runs the manual's recipes on a local copy of each service's layout. */
class AutogradersTest {

    private static final Path RECIPES = Needs.checkout().resolve("docs/autograders");

    @TempDir
    static Path dir;

    private static TeachersGame game;

    private record Ran(int exit, String printed) {}

    @BeforeAll
    static void assign() throws IOException {
        game = TeachersGame.assign(dir.resolve("source"), Cli.in(dir.resolve("home")));
    }

    @Test
    void gradescopeGetsATestForEachRule() throws Exception {
        writeJar(dir.resolve("source/plyboard.jar"));
        Files.createDirectory(dir.resolve("results"));
        Path submission = Files.createDirectory(dir.resolve("submission"));
        Files.writeString(submission.resolve("Siege.java"), game.edited("NORTH", "SOUTH"));
        Files.writeString(submission.resolve("workshop.properties"), "format=1\nexercise=gomoku-five");

        Ran setup = bash(dir, "apt-get() { echo \"$*\"; }\n" + Files.readString(RECIPES.resolve("setup.sh")));
        assertThat(setup).isEqualTo(new Ran(0, "update\ninstall --yes openjdk-17-jdk-headless\n"));
        Ran run = bash(dir, Files.readString(RECIPES.resolve("run_autograder")));
        assertThat(run.exit()).as(run.printed()).isZero();

        JsonNode results =
                new ObjectMapper().readTree(dir.resolve("results/results.json").toFile());
        assertThat(results.get("score").asDouble()).isEqualTo(83.33);
        assertThat(results.get("output").asText()).contains("5 of 6 rules are right", "expected");
        assertThat(results.get("tests"))
                .map(test -> test.get("name").asText() + " " + test.get("score").asDouble())
                .containsExactly(
                        "legal-moves 16.67",
                        "corner-first 16.67",
                        "occupied 16.67",
                        "play 0.0",
                        "turn 16.67",
                        "outcome 16.67");
    }

    @Test
    void classroomGivesFeedbackWithoutTheModel() throws Exception {
        Path repository = game.project(dir.resolve("siege-alee"), game.model());
        writeJar(Files.createDirectory(repository.resolve(".github")).resolve("plyboard.jar"));
        JsonNode workflow =
                new ObjectMapper().valueToTree(new Yaml().load(Files.readString(RECIPES.resolve("classroom.yml"))));

        Ran run = bash(
                repository, String.join(" && ", workflow.at("/jobs/grade/steps").findValuesAsText("run")));

        assertThat(run.printed()).contains("all 6 rules are right on the public cases");
        assertThat(run.exit()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--csv", "--junit", "--reports", "--gradescope"})
    void noMarksAreWrittenWithoutTheModel(String option) {
        Path out = dir.resolve("marks");
        String handout = game.handout().toString();
        Cli.Result result = Cli.in(dir.resolve("home"))
                .run(
                        "workshop",
                        "grade",
                        handout,
                        option + "=" + out,
                        option.equals("--gradescope") ? "--handout=" + handout : "--details");
        assertThat(result.err()).contains("give the model with --plugin");
        assertThat(result.exit()).isEqualTo(2);
        assertThat(out).doesNotExist();
    }

    /** A runnable jar that leads to the classes under test. */
    private static void writeJar(Path file) throws IOException {
        Manifest manifest = new Manifest();
        Attributes main = manifest.getMainAttributes();
        main.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        main.put(Attributes.Name.MAIN_CLASS, "dev.plyboard.cli.Main");
        main.put(
                Attributes.Name.CLASS_PATH,
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                        .map(entry -> Path.of(entry).toUri().toString())
                        .collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(file), manifest).close();
    }

    private static Ran bash(Path folder, String script) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(Needs.program("bash").toString(), "-c", script)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().put("PLYBOARD_HOME", dir.resolve("home").toString());
        builder.environment().put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1");
        builder.environment()
                .put(
                        "PATH",
                        Path.of(System.getProperty("java.home"), "bin") + File.pathSeparator + System.getenv("PATH"));
        Process process = builder.start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        return new Ran(process.waitFor(), printed);
    }
}
