package dev.plyboard.cli.options;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.text.PlainText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin that chooses a game's variant and options: {@code options.choice().applyTo(catalogue.get(id))}. */
public final class GameOptions {
    @Option(names = "--variant", paramLabel = "NAME", description = "The variant; 'games GAME' lists them.")
    Optional<String> variant = Optional.empty();

    @Option(names = "--size", paramLabel = "N|WxH", description = "The size of the board.")
    @Nullable
    String size;

    @Option(
            names = {"-o", "--option"},
            paramLabel = "KEY=VALUE",
            description = "One of the game's options. Repeatable.")
    List<String> options = new ArrayList<>();

    public Choice choice() {
        Map<String, String> values = new LinkedHashMap<>();
        for (String option : options) {
            String[] parts = option.split("=", 2);
            if (parts.length < 2) {
                throw new BadInputException("-o takes KEY=VALUE, not '" + PlainText.excerpt(option) + "'");
            }
            values.put(parts[0], parts[1]);
        }
        if (size != null) {
            values.put("size", size);
        }
        return new Choice(variant, values);
    }
}
