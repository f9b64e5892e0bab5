package dev.plyboard.engine.workshop;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Settings;
import dev.plyboard.engine.handin.Work;
import dev.plyboard.engine.text.PlainText;
import java.io.IOException;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * The file that tells which task a folder answers: in format 1 an exercise, and in format 2 an assigned game.
 *
 * @param task the id of the exercise or the game
 * @param onShelf whether the model of an assignment is installed for everybody, and not a teacher's own
 * @param cases the digest of an assignment's public cases
 * @param skeleton the digest of its file as it was handed out
 */
public record WorkshopProperties(
        String task, Optional<Assignment> assignment, boolean onShelf, String cases, String skeleton) {

    public static final String FILE = Work.PROPERTIES;

    private static final String OPTION = "option.";
    private static final String HEAD = "# Tells the grader what this folder is. Hand it in with your work.\n";

    static String text(String exercise) {
        return HEAD + "format=1\nexercise=" + exercise + "\n";
    }

    static String text(Assignment assignment, boolean onShelf, String cases, String skeleton) {
        Map<String, String> entries = new LinkedHashMap<>();
        entries.put("format", "2");
        entries.put("exercise", assignment.game());
        entries.put("class", assignment.className());
        entries.put("variant", assignment.settings().variant());
        assignment.settings().options().forEach((key, value) -> entries.put(OPTION + key, value));
        entries.put("model", onShelf ? "shelf" : "withheld");
        entries.put("cases", cases);
        entries.put("skeleton", skeleton);
        return entries.entrySet().stream()
                .map(entry -> entry.toString().replace("\\", "\\\\") + "\n")
                .collect(Collectors.joining("", HEAD, ""));
    }

    static WorkshopProperties read(String text) throws IOException {
        Properties marker = new Properties();
        try {
            marker.load(new StringReader(text));
        } catch (IllegalArgumentException malformed) {
            throw new BadInputException(FILE + " is damaged: " + malformed.getMessage(), malformed);
        }
        UnaryOperator<String> value = key -> marker.getProperty(key, "").strip();
        String format = value.apply("format");
        if (!format.isEmpty() && !List.of("1", "2").contains(format)) {
            throw new BadInputException(FILE + " has format " + PlainText.excerpt(format)
                    + ", but this Plyboard reads 1 and 2; update Plyboard");
        } else if (format.isEmpty() || value.apply("exercise").isEmpty()) {
            throw new BadInputException(FILE + " is damaged: it must give a format and an exercise");
        }
        Map<String, String> options = marker.stringPropertyNames().stream()
                .filter(key -> key.startsWith(OPTION))
                .collect(Collectors.toMap(key -> key.substring(OPTION.length()), value));
        Assignment assignment = new Assignment(
                value.apply("exercise"), new Settings(value.apply("variant"), options), value.apply("class"));
        return new WorkshopProperties(
                assignment.game(),
                Optional.of(assignment).filter(game -> format.equals("2")),
                value.apply("model").equals("shelf"),
                value.apply("cases"),
                value.apply("skeleton"));
    }
}
