package dev.plyboard.checkers.protocol;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line in either direction: {@code command name=value name="a value" flag}. */
record HubLine(String command, Map<String, String> arguments) {
    private static final Pattern ARGUMENT = Pattern.compile("([^\\s=\"]++)(?:\\s*+=\\s*+(?:\"([^\"]*+)\"?|(\\S*+)))?");

    HubLine(String command) {
        this(command, Map.of());
    }

    static HubLine parse(String text) {
        String[] parts = text.strip().split("\\s+", 2);
        Map<String, String> arguments = new LinkedHashMap<>();
        for (Matcher argument = ARGUMENT.matcher(parts.length == 2 ? parts[1] : ""); argument.find(); ) {
            String value = argument.group(2) == null ? argument.group(3) : argument.group(2);
            arguments.put(argument.group(1), value == null ? "" : value);
        }
        return new HubLine(parts[0], arguments);
    }

    HubLine with(String name, Object value) {
        Map<String, String> more = new LinkedHashMap<>(arguments);
        more.put(name, value.toString());
        return new HubLine(command, more);
    }

    Optional<String> get(String name) {
        return Optional.ofNullable(arguments.get(name));
    }

    /** A value cannot hold a double quote, as the protocol has no escape. */
    @Override
    public String toString() {
        StringJoiner line = new StringJoiner(" ").add(command);
        arguments.forEach((name, value) ->
                line.add(name + "=" + (value.matches("[\\w.+-]+") ? value : '"' + value.replace('"', '\'') + '"')));
        return line.toString();
    }
}
