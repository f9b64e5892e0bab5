package dev.plyboard.engine.lesson;

import dev.plyboard.api.Game;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.catalogue.StoredSettings;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.textbook.Statement;
import dev.plyboard.engine.textbook.StatementFormat;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads one lesson. A {@code position}, {@code moves} or {@code text} belongs to the task that follows it. */
final class LessonReader {
    private static final List<String> HEAD = List.of("game", "variant", "options", "title");
    private static final List<String> BEFORE_A_TASK = List.of("position", "moves", "text");
    private static final List<String> ONCE_A_TASK = List.of("hint", "reply", "captures", "winner");
    private static final StatementFormat FORMAT = new StatementFormat(
            "lesson",
            1,
            Stream.of(HEAD, BEFORE_A_TASK, List.of("task", "hint", "captures", "winner"))
                    .flatMap(List::stream)
                    .toList(),
            List.of("right", "refused", "wrong", "reply"));

    private final Catalogue catalogue;
    private final String file;
    private final Map<String, Statement> head = new HashMap<>();
    private final List<Task> tasks = new ArrayList<>();
    private final List<Statement> beforeTask = new ArrayList<>();
    private List<Statement> inTask = new ArrayList<>();

    LessonReader(Catalogue catalogue, String file) {
        this.catalogue = catalogue;
        this.file = file;
    }

    Lesson read(String id, String text) {
        List<Statement> entries = FORMAT.read(file, text);
        for (Statement entry : entries) {
            if (entry.lines().isEmpty() && entry.words().isEmpty()) {
                throw entry.unreadable("nothing follows '" + entry.key() + ":'");
            } else if (HEAD.contains(entry.key()) && head.put(entry.key(), entry) != null) {
                throw entry.unreadable("a lesson has just one '" + entry.key() + ":'");
            }
        }
        Statement named = required("game", entries);
        Game<?, ?> game = named.blaming(() -> catalogue.get(named.text()));
        Choice choice = choice(game);
        entries.stream().filter(entry -> !HEAD.contains(entry.key())).forEach(entry -> take(entry, game, choice));
        if (!beforeTask.isEmpty() || tasks.isEmpty()) {
            throw entries.get(entries.size() - 1).unreadable("a 'task:' must follow");
        }
        LessonCheck.of(tasks);
        return new Lesson(game, id, required("title", entries).text(), List.copyOf(tasks), text.hashCode());
    }

    private Statement required(String key, List<Statement> entries) {
        return Optional.ofNullable(head.get(key))
                .orElseThrow(() -> entries.get(0).unreadable("the lesson has no '" + key + ":'"));
    }

    private Choice choice(Game<?, ?> game) {
        Optional<Statement> variant = Optional.ofNullable(head.get("variant"));
        Choice plain = new Choice(variant.map(Statement::text), Map.of());
        variant.ifPresent(entry -> entry.blaming(() -> plain.applyTo(game)));
        Statement options = head.get("options");
        if (options == null) {
            return plain;
        }
        Map<String, String> values = new HashMap<>();
        for (String option : options.items()) {
            String[] parts = option.split("=", 2);
            if (parts.length < 2) {
                throw options.unreadable("an option is KEY=VALUE, not '" + PlainText.excerpt(option) + "'");
            }
            values.put(parts[0], parts[1]);
        }
        Choice choice = new Choice(plain.variant(), values);
        return options.blaming(() -> StoredSettings.meaning(choice, game));
    }

    private void take(Statement entry, Game<?, ?> game, Choice choice) {
        if (BEFORE_A_TASK.contains(entry.key())) {
            beforeTask.add(entry);
        } else if (entry.key().equals("task")) {
            inTask = new ArrayList<>(List.of(entry));
            List<String> introduction = beforeTask.stream()
                    .filter(earlier -> earlier.key().equals("text"))
                    .map(Statement::text)
                    .toList();
            tasks.add(new Task(start(game, choice), introduction, inTask));
            beforeTask.clear();
        } else if (inTask.isEmpty() || !beforeTask.isEmpty()) {
            throw entry.unreadable("'" + entry.key() + "' belongs after a 'task:'");
        } else if (ONCE_A_TASK.contains(entry.key())
                && inTask.stream().anyMatch(earlier -> earlier.key().equals(entry.key()))) {
            throw entry.unreadable("a task has just one '" + entry.key() + "'");
        } else {
            inTask.add(entry);
        }
    }

    private Optional<Node<?, ?>> start(Game<?, ?> game, Choice choice) {
        Node<?, ?> start = tasks.isEmpty() ? new GameTree<>(choice.applyTo(game)).root() : null;
        for (Statement entry : beforeTask) {
            if (entry.key().equals("position")) {
                start = entry.position(game, choice);
            } else if (entry.key().equals("moves")) {
                if (start == null) {
                    throw entry.unreadable("'moves:' needs a 'position:' before it; answer a move with 'reply'");
                }
                start = entry.play(start, entry.items());
            }
        }
        return Optional.ofNullable(start);
    }
}
