package dev.plyboard.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.inject.Module;
import com.google.inject.util.Modules;
import dev.plyboard.api.Game;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Environment;
import dev.plyboard.cli.console.Screen;
import dev.plyboard.engine.catalogue.Catalogue;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;

/** The whole command line, run in this JVM: {@code Cli.in(tempDir).typing("h8", "quit").run("play", "gomoku")}. */
public record Cli(Path home, String input, Screen screen, Module overrides) {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** A command line on pipes, with this data folder. */
    public static Cli in(Path home) {
        return new Cli(home, "", Screen.PIPES, Modules.EMPTY_MODULE);
    }

    public Cli typing(String... lines) {
        return new Cli(home, String.join("\n", lines) + "\n", screen, overrides);
    }

    public Cli on(Screen other) {
        return new Cli(home, input, other, overrides);
    }

    /** Swaps one of the application's edges. */
    public <T> Cli with(Class<T> type, T instance) {
        Module swap = binder -> binder.bind(type).toInstance(instance);
        return new Cli(home, input, screen, Modules.override(overrides).with(swap));
    }

    /** Offers these games and no others. */
    public Cli offering(Game<?, ?>... games) {
        return with(Catalogue.class, Catalogue.of(games));
    }

    public Result run(String... arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int exit = application(out, err).run(arguments);
        return new Result(exit, out.toString(UTF_8), err.toString(UTF_8));
    }

    public CommandLine grammar() {
        return application(OutputStream.nullOutputStream(), OutputStream.nullOutputStream())
                .grammar();
    }

    Application application(OutputStream out, OutputStream err) {
        var console = new Console(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err, screen);
        return new Application(console, new Environment(Map.of("PLYBOARD_HOME", home.toString())), overrides);
    }

    public record Result(int exit, String out, String err) {
        /** Every line of standard output, each of which must be JSON. */
        public List<JsonNode> jsonLines() {
            return out.lines().map(Cli::parse).toList();
        }

        /** The last of them. */
        public JsonNode json() {
            List<JsonNode> lines = jsonLines();
            if (lines.isEmpty()) {
                throw new AssertionError("nothing was printed: " + this);
            }
            return lines.get(lines.size() - 1);
        }
    }

    private static JsonNode parse(String line) {
        try {
            return JSON.readTree(line);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
