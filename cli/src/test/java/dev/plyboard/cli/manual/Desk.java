package dev.plyboard.cli.manual;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.plyboard.cli.Folders;
import dev.plyboard.cli.manual.DeskProcess.Order;
import dev.plyboard.cli.manual.DeskProcess.Printed;
import dev.plyboard.testing.Needs;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The folder in which a reader types commands. A JVM cannot change its working folder, so a single other one is started
 * there and runs them all.
 */
final class Desk implements AutoCloseable {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final Path folder;
    private final Process process;
    private final Writer orders;
    private final BufferedReader answers;

    Desk(Path scratch) throws IOException {
        folder = Files.createDirectory(scratch.resolve("desk"));
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(Collectors.joining(File.pathSeparator));
        process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-Djava.awt.headless=true",
                        "-cp",
                        classPath,
                        DeskProcess.class.getName(),
                        scratch.resolve("home").toString())
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        orders = process.outputWriter(UTF_8);
        answers = process.inputReader(UTF_8);
    }

    /** Leaves only the example games, and the files that the manual takes its reader to have. */
    void clear() throws IOException {
        try (Stream<Path> old = Files.walk(folder)) {
            for (Path path : old.skip(1).sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
        Folders.copy(Needs.checkout().resolve("cli/src/test/resources/manual"), folder);
        Folders.copy(Needs.checkout().resolve("examples"), 1, folder.resolve("examples"));
    }

    void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }

    Printed run(List<String> arguments, List<String> typed) throws IOException {
        orders.write(JSON.writeValueAsString(new Order(arguments, typed)) + "\n");
        orders.flush();
        String answer = answers.readLine();
        if (answer == null) {
            throw new AssertionError("the program died");
        }
        return JSON.readValue(answer, Printed.class);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
