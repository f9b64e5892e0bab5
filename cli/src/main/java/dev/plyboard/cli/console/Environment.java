package dev.plyboard.cli.console;

import java.util.Map;
import java.util.Optional;

/** The environment variables of this run. */
public record Environment(Map<String, String> variables) {
    /** A variable's value, unless it is unset or empty. */
    public Optional<String> get(String name) {
        return Optional.ofNullable(variables.get(name)).filter(value -> !value.isEmpty());
    }
}
