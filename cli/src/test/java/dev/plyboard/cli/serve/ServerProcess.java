package dev.plyboard.cli.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.cli.Main;
import dev.plyboard.testing.ApiClient;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** {@code plyboard serve} in a JVM of its own, which a test can kill. */
final class ServerProcess implements AutoCloseable {
    private static final List<String> QUICK_START = List.of("-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1");

    private final Path home;
    private final List<String> jvmOptions;
    private final List<String> arguments;
    private Process process;
    private String url;
    private String workshopUrl = "";

    ServerProcess(Path home, String... arguments) throws IOException {
        this(home, QUICK_START, arguments);
    }

    ServerProcess(Path home, List<String> jvmOptions, String... arguments) throws IOException {
        this.home = Files.createDirectories(home);
        this.jvmOptions = jvmOptions;
        this.arguments = List.of(arguments);
        start(0);
    }

    String url() {
        return url;
    }

    /** The address of the workshop with the host's key, which comes some lines after the first. */
    String workshopUrl() {
        if (workshopUrl.isEmpty()) {
            workshopUrl = process.inputReader(UTF_8)
                    .lines()
                    .filter(line -> line.startsWith("The workshop"))
                    .findFirst()
                    .orElseThrow()
                    .replaceFirst(".* ", "");
        }
        return workshopUrl;
    }

    ApiClient client() {
        return ApiClient.of(url);
    }

    /** All that the server has logged. */
    String log() throws IOException {
        return Files.readString(home.resolve("log"));
    }

    /** What the server has logged since this was last asked. */
    String takeLog() throws IOException {
        String log = log();
        Files.writeString(home.resolve("log"), "");
        return log;
    }

    /** Starts again on the same port, after {@link #close}. */
    void restart() throws IOException {
        start(URI.create(url).getPort());
    }

    /** Sends SIGKILL. */
    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private void start(int port) throws IOException {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(jvmOptions);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of("serve", "--port", Integer.toString(port)));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command)
                .redirectError(
                        ProcessBuilder.Redirect.appendTo(home.resolve("log").toFile()));
        builder.environment().put("PLYBOARD_HOME", home.toString());
        process = builder.start();
        workshopUrl = "";
        String first = process.inputReader(UTF_8).readLine();
        assertThat(first).as(log()).matches("Plyboard is at http://127\\.0\\.0\\.1:\\d+/");
        url = first.substring(first.indexOf("http"));
    }
}
