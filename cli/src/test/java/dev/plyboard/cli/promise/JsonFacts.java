package dev.plyboard.cli.promise;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * States the type of every field of some JSON, and its values where they are fixed. The items of a list share one path.
 *
 * @param isFixed whether the values at a path, such as {@code error.cells[]}, are the same in every run and release
 * @param shared fields that hold a value of a common kind, whose types are stated once under that kind's name
 */
record JsonFacts(Facts facts, Predicate<String> isFixed, Map<String, String> shared) {
    /** A longer list is the business of the rules' tests. */
    private static final int MOST_VALUES = 8;

    /** Whether a path ends in none of these fields. */
    static Predicate<String> allBut(String fields) {
        Set<String> loose = Set.of(fields.strip().split("\\s+"));
        return path -> !loose.contains(path.replaceAll(".*\\.|\\[]", ""));
    }

    void state(String subject, List<JsonNode> documents) {
        Map<String, SortedSet<String>> values = new TreeMap<>();
        documents.forEach(document -> walk(subject, "", document, values));
        values.forEach((path, seen) -> seen.forEach(value -> {
            facts.imply(subject, path + " = " + value);
            if (seen.size() <= MOST_VALUES) {
                facts.state(subject, path + " = " + value);
            } else {
                facts.state(subject, path + ": " + typeOf(value));
            }
        }));
    }

    private void walk(String subject, String path, JsonNode node, Map<String, SortedSet<String>> values) {
        facts.imply(subject, path + ": present");
        if (node.isContainerNode()) {
            String type = path + (node.isArray() ? ": list" : ": object");
            facts.imply(subject, type);
            if (node.isEmpty()) {
                facts.state(subject, type);
            }
            node.properties().forEach(field -> {
                String inner = (path.isEmpty() ? "" : path + ".") + field.getKey();
                String kind = shared.get(field.getKey());
                if (kind != null && field.getValue().isObject()) {
                    facts.state(subject, inner + ": " + kind);
                    walk(kind, "", field.getValue(), values);
                } else {
                    walk(subject, inner, field.getValue(), values);
                }
            });
            if (node.isArray()) {
                node.forEach(item -> walk(subject, path + "[]", item, values));
            }
        } else if (isFixed.test(path) && !shared.containsValue(subject)) {
            facts.imply(subject, path + ": " + typeOf(node.toString()));
            values.computeIfAbsent(path, key -> new TreeSet<>()).add(node.toString());
        } else {
            facts.state(subject, path + ": " + (node.isNull() ? "present" : typeOf(node.toString())));
        }
    }

    private static String typeOf(String json) {
        return switch (json.charAt(0)) {
            case '"' -> "text";
            case 't', 'f' -> "boolean";
            case 'n' -> "null";
            default -> json.matches("-?\\d+") ? "integer" : "number";
        };
    }
}
