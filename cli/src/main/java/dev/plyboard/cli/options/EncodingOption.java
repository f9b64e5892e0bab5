package dev.plyboard.cli.options;

import dev.plyboard.engine.record.text.TextEncoding;
import java.nio.charset.Charset;
import java.util.Optional;
import picocli.CommandLine.Option;

/** A mixin for every command that reads records. */
public final class EncodingOption {
    @Option(
            names = "--encoding",
            paramLabel = "NAME",
            description = "The record's character set, such as GBK, if its names come out wrong.")
    Optional<String> name = Optional.empty();

    public Optional<Charset> charset() {
        return name.map(TextEncoding::named);
    }
}
