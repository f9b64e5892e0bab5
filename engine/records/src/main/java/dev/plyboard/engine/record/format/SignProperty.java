package dev.plyboard.engine.record.format;

import java.util.List;
import java.util.stream.Stream;

/**
 * How a format says what a sign after a move does.
 *
 * @param sign one of {@code !!}, {@code !}, {@code !?}, {@code ?!}, {@code ?} and {@code ??}
 * @param name the property in a node's notes, as {@code sgf:BM}
 */
public record SignProperty(String sign, String name, String value) {
    /** For a format that writes the signs themselves. */
    public static List<SignProperty> spelledOutIn(String name) {
        return Stream.of("!", "!!", "!?", "?!", "?", "??")
                .map(sign -> new SignProperty(sign, name, sign))
                .toList();
    }
}
