package dev.plyboard.cli.options;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin that chooses a position, which {@link Tables} then sets up. */
public final class PositionOptions {
    @Option(names = "--position", paramLabel = "TEXT", description = "Start from a position, as 'show' prints it.")
    @Nullable
    String position;

    @Option(names = "--moves", paramLabel = "\"M1 M2 ...\"", description = "Play these moves first.")
    String moves = "";
}
