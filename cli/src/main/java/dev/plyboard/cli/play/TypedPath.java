package dev.plyboard.cli.play;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.text.PlainText;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** A file's name typed at the prompt, where no shell has removed its quotes or expanded its tilde. */
final class TypedPath {
    private TypedPath() {}

    static Path of(String typed) {
        String name = typed.replaceFirst("^([\"'])(.+)\\1$", "$2");
        try {
            return name.startsWith("~/") ? Path.of(System.getProperty("user.home"), name.substring(2)) : Path.of(name);
        } catch (InvalidPathException e) {
            throw new BadInputException("'" + PlainText.excerpt(typed) + "' cannot be a file's name", e);
        }
    }
}
