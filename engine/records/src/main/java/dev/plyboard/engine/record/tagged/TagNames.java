package dev.plyboard.engine.record.tagged;

import dev.plyboard.engine.tree.GameTree;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Between a file's tags and a game tree's. Those that every game has are in lower case there; the rest keep their names. */
public final class TagNames {
    /** In the order in which they are written. */
    static final List<String> COMMON =
            List.of("event", "site", GameTree.DATE, "round", "white", "black", GameTree.RESULT);

    private static final List<String> WRITTEN_ANEW = List.of("gametype", "fen", "setup");
    private static final Map<String, String> ITALIAN =
            Map.of("bianco", "white", "nero", "black", "risultato", GameTree.RESULT);
    private static final Pattern VALID = Pattern.compile("[A-Z]\\w{0,150}");
    private static final Pattern DATE = Pattern.compile("\\d{4}[.-]\\d\\d[.-]\\d\\d");

    private TagNames() {}

    /** Some sites name the players by their turn, as P1 and P2, so the colour that starts is needed. */
    public static void read(Map<String, String> written, String first, Map<String, String> tags) {
        boolean byColour = written.keySet().stream().anyMatch(name -> name.matches("(?i)white|black"));
        Map<String, String> byTurn =
                byColour ? Map.of() : Map.of("p1", first, "p2", first.equals("white") ? "black" : "white");
        written.forEach((name, value) -> {
            String plain = name.toLowerCase(Locale.ROOT);
            String common = ITALIAN.getOrDefault(plain, byTurn.getOrDefault(plain, plain));
            boolean noResult = common.equals(GameTree.RESULT) && value.strip().equals("*");
            if (COMMON.contains(common) && !noResult) {
                tags.putIfAbsent(
                        common, common.equals(GameTree.DATE) && isDate(value) ? value.replace('.', '-') : value);
            } else if (!WRITTEN_ANEW.contains(plain) && !noResult) {
                tags.put(capitalised(name), value);
            }
        });
    }

    /** The file's name for a tag, if it would be read back as the same tag. */
    static Optional<String> name(String tag) {
        String plain = tag.toLowerCase(Locale.ROOT);
        boolean taken = COMMON.contains(plain)
                || WRITTEN_ANEW.contains(plain)
                || ITALIAN.containsKey(plain)
                || plain.matches("p[12]");
        return COMMON.contains(tag) || (VALID.matcher(tag).matches() && !taken)
                ? Optional.of(capitalised(tag))
                : Optional.empty();
    }

    static String value(String tag, String value) {
        return tag.equals(GameTree.DATE) && isDate(value) ? value.replace('-', '.') : value;
    }

    private static boolean isDate(String value) {
        return DATE.matcher(value).matches();
    }

    private static String capitalised(String name) {
        return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
    }
}
