package dev.plyboard.cli.options;

import dev.plyboard.engine.record.format.Request;
import java.util.Optional;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** A mixin for what outranks a record's own word. */
public final class RecordOptions {
    @Option(names = "--game", paramLabel = "GAME", description = "The game, if the records do not say or are wrong.")
    Optional<String> game = Optional.empty();

    @Mixin
    GameOptions gameOptions;

    @Mixin
    EncodingOption encoding;

    public Request request(boolean strict) {
        return new Request(game, gameOptions.choice(), strict, encoding.charset());
    }
}
