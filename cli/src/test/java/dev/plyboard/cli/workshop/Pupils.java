package dev.plyboard.cli.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.engine.exercise.Mistake;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Folders that are handed in. Their solutions follow the tasks, and share no code with the models. */
record Pupils(Path root) {

    static String resource(String name) throws IOException {
        try (InputStream in = Pupils.class.getResourceAsStream("/workshop/" + name)) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    /** Five in a row over one flat array, with an edit. */
    String five(String folder, String right, String wrong) throws IOException {
        handIn(folder, "gomoku-five", edited("FiveInARow", right, wrong));
        Files.writeString(root.resolve(folder).resolve("workshop.properties"), resource("v1/workshop.properties"));
        return root.resolve(folder).toString();
    }

    /** The same, sound but for some statements that come first. */
    String fiveAfter(String folder, String statements) throws IOException {
        return five(folder, "boolean[] mine =", statements + " boolean[] mine =");
    }

    static String edited(String className, String right, String wrong) throws IOException {
        return Mistake.of("edit", "", "").replacing(right, wrong).madeIn(resource(className + ".java.txt"));
    }

    String handIn(String folder, String exercise, String source) throws IOException {
        Path dir = root.resolve(folder);
        Files.writeString(Files.createDirectories(dir.resolve("src/main/java")).resolve("Work.java"), source);
        Files.writeString(dir.resolve("workshop.properties"), "format=1\nexercise=" + exercise);
        return dir.toString();
    }
}
