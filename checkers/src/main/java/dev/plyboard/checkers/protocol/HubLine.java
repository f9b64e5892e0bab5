package dev.plyboard.checkers.protocol;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A line in either direction: {@code command name=value name="a value" flag}. */
record HubLine(String text, String command, Map<String, String> arguments) {
    private static final Pattern ARGUMENT = Pattern.compile("([^\\s=\"]++)(?:\\s*+=\\s*+(?:\"([^\"]*+)\"?|(\\S*+)))?");

    static HubLine parse(String text) {
        String[] parts = text.strip().split("\\s+", 2);
        Map<String, String> arguments = new HashMap<>();
        for (Matcher argument = ARGUMENT.matcher(parts.length == 2 ? parts[1] : ""); argument.find(); ) {
            String value = argument.group(2) == null ? argument.group(3) : argument.group(2);
            arguments.put(argument.group(1), value == null ? "" : value);
        }
        return new HubLine(text.strip(), parts[0], arguments);
    }

    /** An argument to append to a command. A value cannot hold a double quote, as the protocol has no escape. */
    static String argument(String name, String value) {
        return " " + name + "=" + (value.matches("[\\w.+-]+") ? value : '"' + value.replace('"', '\'') + '"');
    }

    Optional<String> get(String name) {
        return Optional.ofNullable(arguments.get(name));
    }
}
