package dev.plyboard.engine.record.format;

import java.util.List;
import java.util.Map;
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

    /** For a format that has the glyphs $1 to $6. */
    public static List<SignProperty> numberedIn(String name) {
        List<String> signs = List.of("!", "?", "!!", "??", "!?", "?!");
        return signs.stream()
                .map(sign -> new SignProperty(sign, name, "$" + (signs.indexOf(sign) + 1)))
                .toList();
    }

    /** Whether some properties judge a move in this one's way. The other glyphs say other things. */
    public boolean isUsedIn(Map<String, List<String>> properties) {
        List<String> values = properties.get(name);
        return values != null && (!value.startsWith("$") || values.contains(value));
    }
}
