package dev.plyboard.cli.options;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A mixin that chooses a position, which {@link PositionLoader} then sets up. */
public final class PositionOptions {
    @Option(names = "--position", paramLabel = "TEXT", description = "Start from a position, as 'show' prints it.")
    @Nullable
    String position;

    @Option(names = "--moves", paramLabel = "\"M1 M2 ...\"", description = "Play these moves first.")
    String moves = "";

    @Option(names = "--load", paramLabel = "FILE", description = "Take the game from a record.")
    @Nullable
    Path load;

    @Option(names = "--index", paramLabel = "N", description = "Which game of the file, counted from 1.")
    @Nullable
    Integer index;

    @Option(names = "--ply", paramLabel = "N", description = "Stop after this many of the record's moves.")
    @Nullable
    Integer ply;

    @Mixin
    EncodingOption encoding = new EncodingOption();

    public boolean loadsRecord() {
        return load != null;
    }

    /** Whether none of these options was given. */
    public boolean isEmpty() {
        return position == null
                && moves.isEmpty()
                && load == null
                && index == null
                && ply == null
                && encoding.name.isEmpty();
    }
}
