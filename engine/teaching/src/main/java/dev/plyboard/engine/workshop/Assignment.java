package dev.plyboard.engine.workshop;

import dev.plyboard.api.Settings;
import dev.plyboard.api.Variant;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A whole game that a student is to write.
 *
 * @param className that of the model, which the skeleton shares
 */
public record Assignment(String game, Settings settings, String className) {
    /** The id with whatever was chosen beside it, since other settings are another task: "hex size=5". */
    String name() {
        Stream<String> options = settings.options().entrySet().stream().map(Object::toString);
        Stream<String> variant = Stream.of(settings.variant()).filter(id -> !id.equals(Variant.STANDARD.id()));
        return Stream.of(Stream.of(game), variant, options)
                .flatMap(Function.identity())
                .collect(Collectors.joining(" "));
    }
}
