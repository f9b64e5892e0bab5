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

    /** A launcher that is not on the search path says where it is. */
    private static String program() {
        Path launcher = Path.of(System.getProperty("plyboard.launcher", NAME));
        return launcher.equals(Path.of(NAME).toAbsolutePath()) ? "./" + NAME : launcher.toString();
    }
}
