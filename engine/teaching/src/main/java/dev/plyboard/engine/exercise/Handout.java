package dev.plyboard.engine.exercise;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.catalogue.PackedFiles;

/**
 * The texts of an exercise.
 *
 * @param task what to do, in Markdown
 * @param solution the model: a class whose first {@code public static} method is the exercise
 * @param placeholder the expression that the method returns until the student has written it
 */
public record Handout(String task, String solution, String placeholder) {

    /** Reads {@code Name.md} and {@code Name.java.txt} from the resources beside a class called {@code Name}. */
    public static Handout beside(Class<?> exercise, String placeholder) {
        return new Handout(resource(exercise, ".md"), resource(exercise, ".java.txt"), placeholder);
    }

    private static String resource(Class<?> exercise, String suffix) {
        String name = exercise.getSimpleName() + suffix;
        return PackedFiles.find(exercise, name)
                .map(bytes -> new String(bytes, UTF_8))
                .orElseThrow(
                        () -> new BadInputException("there is no resource " + name + " beside " + exercise.getName()));
    }
}
