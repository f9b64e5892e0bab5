package dev.plyboard.api.capability;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** A textbook in the resources beside a game's class. */
record PackedTextbook(Class<?> game) implements Textbook {
    @Override
    public Optional<String> ruleBook() {
        return read("rules.txt");
    }

    @Override
    public Map<String, String> lessons() {
        Map<String, String> lessons = new LinkedHashMap<>();
        String contents = read("contents.txt").orElse("").replace("\uFEFF", "");
        contents.lines().map(String::strip).filter(id -> !id.isEmpty()).forEach(id -> lessons.put(id, lesson(id)));
        return lessons;
    }

    private String lesson(String id) {
        return read(id + ".lesson")
                .orElseThrow(() -> new BadInputException(
                        "the contents.txt of " + game.getName() + " lists " + id + ", but there is no such .lesson"));
    }

    private Optional<String> read(String name) {
        try (InputStream in = game.getResourceAsStream("lesson/" + name)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
