package dev.plyboard.engine.record.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.charset.Charset;
import java.util.Optional;
import java.util.function.Supplier;

/** Chooses the encodings of those games in one file that are not UTF-8. */
final class Encodings {
    Charset of(Optional<String> declared, Supplier<byte[]> sample) {
        return ISO_8859_1;
    }
}
