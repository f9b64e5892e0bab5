package dev.plyboard.engine.match;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Settings;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.text.PlainText;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A {@link Plan} as the lines of a properties file. */
final class PlanText {
    private static final String FORMAT = "plyboard-match";
    private static final String FIRST_VERSION = "1";

    /** The second adds tables of three or more, and the third games for one, and places and scores in the results. */
    private static final List<String> VERSIONS = List.of(FIRST_VERSION, "2", "3");

    private static final String VERSION = VERSIONS.get(VERSIONS.size() - 1);

    private static final String SEATS = "seats";
    private static final String OPTION = "option.";
    private static final String PLAYER = "player.";

    private PlanText() {}

    static String write(Plan plan) {
        String format = FORMAT + "=" + VERSION + "\n";
        return fields(plan).entrySet().stream()
                .map(field -> field.getKey() + "=" + escaped(field.getValue()) + "\n")
                .collect(Collectors.joining("", format, ""));
    }

    /** The plan in a text, or a {@link BadInputException}. */
    static Plan read(String text) throws IOException {
        Properties fields = new Properties();
        try {
            fields.load(new StringReader(text));
            String version = required(fields, FORMAT);
            if (!VERSIONS.contains(version)) {
                throw new BadInputException("it is in version " + PlainText.excerpt(version)
                        + " of the format, and this Plyboard reads up to version " + VERSION);
            }
            return read(fields);
        } catch (IllegalArgumentException e) {
            throw new BadInputException("a value is damaged: " + PlainText.excerpt(String.valueOf(e.getMessage())), e);
        }
    }

    /** Refuses two plans by the first thing in which they differ, as in "seed is 1 in one and 2 in the other". */
    static void requireSame(Plan one, Plan other, String refusal) {
        Map<String, String> ones = fields(one);
        Map<String, String> others = fields(other);
        for (String key :
                Stream.concat(ones.keySet().stream(), others.keySet().stream()).toList()) {
            if (!shown(ones, key).equals(shown(others, key))) {
                throw new BadInputException(refusal + ": " + key + " is " + shown(ones, key) + " in one and "
                        + shown(others, key) + " in the other");
            }
        }
    }

    private static String shown(Map<String, String> fields, String key) {
        return fields.containsKey(key) ? "'" + PlainText.line(fields.get(key)) + "'" : "not set";
    }

    private static Plan read(Properties fields) {
        Map<String, String> options = new TreeMap<>();
        fields.stringPropertyNames().stream()
                .filter(key -> key.startsWith(OPTION))
                .forEach(key -> options.put(key.substring(OPTION.length()), required(fields, key)));
        List<String> players = new ArrayList<>();
        while (fields.containsKey(PLAYER + (players.size() + 1))) {
            players.add(required(fields, PLAYER + (players.size() + 1)));
        }
        return new Plan(
                required(fields, "game"),
                new Settings(required(fields, "variant"), options),
                players,
                required(fields, FORMAT).equals(FIRST_VERSION)
                        ? Plan.IN_TWOS
                        : Integer.parseInt(required(fields, SEATS)),
                Integer.parseInt(required(fields, "games")),
                Long.parseLong(required(fields, "seed")),
                required(fields, "openings"),
                Optional.ofNullable(fields.getProperty("clock")).map(Clock::read),
                Optional.ofNullable(fields.getProperty("sprt")).map(Sprt::parse),
                Integer.parseInt(required(fields, "max-moves")));
    }

    private static Map<String, String> fields(Plan plan) {
        Map<String, String> fields = new LinkedHashMap<>();
        fields.put("game", plan.game());
        fields.put("variant", plan.settings().variant());
        plan.settings().options().forEach((key, value) -> fields.put(OPTION + key, value));
        for (int player = 0; player < plan.players().size(); player++) {
            fields.put(PLAYER + (player + 1), plan.players().get(player));
        }
        fields.put(SEATS, String.valueOf(plan.isAtTables() ? plan.seats() : plan.together()));
        fields.put("games", String.valueOf(plan.games()));
        fields.put("seed", String.valueOf(plan.seed()));
        fields.put("openings", plan.openings());
        plan.clock().ifPresent(clock -> fields.put("clock", clock.toString()));
        plan.sprt().ifPresent(sprt -> fields.put("sprt", sprt.toString()));
        fields.put("max-moves", String.valueOf(plan.mostMoves()));
        return fields;
    }

    private static String required(Properties fields, String key) {
        return Optional.ofNullable(fields.getProperty(key))
                .map(String::strip)
                .orElseThrow(() -> new BadInputException("the line '" + key + "=' is missing"));
    }

    private static String escaped(String value) {
        return value.replace("\\", "\\\\").replace("\n", "\\n").replace("\r", "\\r");
    }
}
