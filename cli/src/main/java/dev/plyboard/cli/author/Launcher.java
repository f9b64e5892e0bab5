package dev.plyboard.cli.author;

import dev.plyboard.engine.text.CommandText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Spells commands that the user can paste where this one was typed, whether or not Plyboard is on the search path. */
public final class Launcher {
    private static final String NAME = "plyboard";

    private Launcher() {}

    public static String command(List<String> arguments, List<Path> plugins) {
        List<String> words = new ArrayList<>(List.of(program()));
        words.addAll(arguments);
        plugins.forEach(plugin -> words.addAll(List.of("--plugin", plugin.toString())));
        return CommandText.of(words);
    }

    private static String program() {
        String checkout = System.getProperty("plyboard.checkout");
        if (checkout == null) {
            return NAME;
        }
        return Path.of(checkout).equals(Path.of("").toAbsolutePath())
                ? "./" + NAME
                : Path.of(checkout, NAME).toString();
    }
}
