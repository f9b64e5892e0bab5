package dev.plyboard.engine.record;

import dev.plyboard.engine.record.format.SignProperty;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Notes;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The signs that call a move good or bad, such as "!" and "??". A node holds them in the terms of its game's format. */
public final class MoveSigns {
    /** For a game whose formats have no word for them. */
    private static final List<SignProperty> OWN = SignProperty.spelledOutIn("strength");

    private MoveSigns() {}

    /** The sign of the move that led to a node. A property with an unusual value counts as its plainest sign. */
    public static Optional<String> of(Node<?, ?> node) {
        Map<String, List<String>> properties = node.notes().properties();
        if (properties.isEmpty()) {
            return Optional.empty();
        }
        List<SignProperty> held =
                known(node).filter(sign -> sign.isUsedIn(properties)).toList();
        return held.stream()
                .filter(sign -> properties.getOrDefault(sign.name(), List.of()).stream()
                        .anyMatch(value -> value.replaceAll("[()]", "").equals(sign.value())))
                .findFirst()
                .or(() -> held.stream()
                        .filter(sign -> !sign.value().equals(sign.sign()))
                        .findFirst())
                .map(SignProperty::sign);
    }

    /** Gives a move a sign, unless somebody has given it one already. */
    public static void give(Node<?, ?> node, String sign) {
        Notes notes = node.notes();
        if (known(node).noneMatch(any -> any.isUsedIn(notes.properties()))) {
            SignProperty property = known(node)
                    .filter(one -> one.sign().equals(sign))
                    .findFirst()
                    .orElseThrow();
            node.setNotes(notes.withProperty(property.name(), property.value()));
        }
    }

    private static Stream<SignProperty> known(Node<?, ?> node) {
        return Stream.concat(
                Records.formats(node.game()).stream().flatMap(format -> format.signs().stream()), OWN.stream());
    }
}
