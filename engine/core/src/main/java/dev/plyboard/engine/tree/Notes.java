package dev.plyboard.engine.tree;

import dev.plyboard.api.Cell;
import dev.plyboard.api.view.Mark;
import dev.plyboard.engine.clock.Clock;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What people have added to a node.
 *
 * @param properties all else that a record says here, under names that begin with its format's, as in {@code sgf:BL}
 */
public record Notes(
        String comment, Map<Mark, List<Cell>> marks, Map<Cell, String> labels, Map<String, List<String>> properties) {
    public static final Notes NONE = new Notes("", Map.of(), Map.of(), Map.of());

    /** The property that holds the {@link #clock}. */
    public static final String CLOCK = "clock";

    public Notes {
        marks = inOrder(marks);
        labels = inOrder(labels);
        properties = inOrder(properties);
    }

    public Notes withComment(String text) {
        return new Notes(text, marks, labels, properties);
    }

    /** At the start, the time control. After a move, the time that its player had left. */
    public Optional<Clock> clock() {
        return properties.getOrDefault(CLOCK, List.of()).stream().findFirst().flatMap(Clock::parse);
    }

    public Notes withClock(Clock clock) {
        return withProperty(CLOCK, clock.toString());
    }

    public Notes withProperty(String name, String... values) {
        Map<String, List<String>> all = new LinkedHashMap<>(properties);
        all.put(name, List.of(values));
        return new Notes(comment, marks, labels, all);
    }

    private static <K, V> Map<K, V> inOrder(Map<K, V> map) {
        return map.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(map));
    }
}
