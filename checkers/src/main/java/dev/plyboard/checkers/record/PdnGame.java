package dev.plyboard.checkers.record;

import dev.plyboard.engine.record.format.Entry;
import dev.plyboard.engine.record.format.Fault;
import dev.plyboard.engine.record.format.Warnings;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One game of a PDN file, before its variant is known.
 *
 * @param tags by their names in the file
 * @param fault why the text could be read no further
 */
public record PdnGame(
        Map<String, String> tags, Entry root, List<Aside> asides, Warnings warnings, Optional<Fault> fault) {
    /** A statement of the project's own format about an entry. It may name squares, so it waits for the variant. */
    public record Aside(Entry entry, String statement) {}

    /** A tag's value, in whatever case its name is written, unless it is blank. */
    Optional<String> tag(String name) {
        return tags.keySet().stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .map(key -> tags.getOrDefault(key, "").strip())
                .filter(value -> !value.isEmpty());
    }
}
