package dev.plyboard.cli.options;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options that every command takes, before or after its name. A command gets them by injection. */
public final class GlobalOptions {
    @Option(
            names = "--plugin",
            paramLabel = "PATH",
            order = 1000,
            description = "Load games from a jar, a folder of jars or a .java file. Repeatable.")
    List<Path> plugins = new ArrayList<>();

    @Option(names = "--json", order = 1001, description = "Print one JSON object a line, and nothing else.")
    boolean json;

    @Option(names = "--seed", paramLabel = "N", order = 1002, description = "Make random choices repeat.")
    Optional<Long> seed = Optional.empty();

    @Option(names = "--debug", order = 1003, description = "Show the stack trace of an error.")
    boolean debug;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 1004,
            description = "Show this help.")
    boolean help;

    public List<Path> plugins() {
        return List.copyOf(plugins);
    }

    public boolean json() {
        return json;
    }

    public Optional<Long> seed() {
        return seed;
    }

    public boolean debug() {
        return debug;
    }
}
