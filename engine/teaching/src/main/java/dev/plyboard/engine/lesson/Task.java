package dev.plyboard.engine.lesson;

import dev.plyboard.engine.textbook.CheckedMove;
import dev.plyboard.engine.textbook.Statement;
import dev.plyboard.engine.tree.Node;
import java.util.List;
import java.util.Optional;

/**
 * One move to find, and what to say to each try.
 *
 * @param start its own position, unless it goes on from the task before
 * @param introduction the paragraphs to read first
 * @param entries from its heading on; the reader goes on adding to them until the next task begins
 */
public record Task(Optional<Node<?, ?>> start, List<String> introduction, List<Statement> entries) {
    /** Stands for every legal move. */
    static final String ANY = "*";

    public String question() {
        return heading().text();
    }

    public String hint() {
        return first("hint").map(Statement::text).orElse("This task has no hint.");
    }

    Statement heading() {
        return entries.get(0);
    }

    /** The {@code right}, {@code refused} and {@code wrong} entries. */
    List<Statement> answers() {
        return entries.stream()
                .filter(entry -> List.of("right", "refused", "wrong").contains(entry.key()))
                .toList();
    }

    Optional<Statement> first(String key) {
        return entries.stream().filter(entry -> entry.key().equals(key)).findFirst();
    }

    /** The entry that names a move, else for a legal move the one for all the rest. */
    Optional<Statement> answerTo(CheckedMove<?, ?> tried) {
        return answers().stream()
                .filter(answer -> movesOf(answer).stream().anyMatch(move -> !move.equals(ANY) && tried.isOn(move)))
                .findFirst()
                .or(() -> answers().stream()
                        .filter(answer -> tried.isLegal() && isForTheRest(answer))
                        .findFirst());
    }

    /** The moves that solve the task in a position. */
    List<String> solutions(Node<?, ?> node) {
        return answers().stream()
                .filter(Task::solves)
                .flatMap(answer -> (isForTheRest(answer) ? node.legalMoveTexts() : movesOf(answer)).stream())
                .filter(move -> answerTo(CheckedMove.on(node, move))
                        .filter(Task::solves)
                        .isPresent())
                .distinct()
                .toList();
    }

    static boolean solves(Statement answer) {
        return !answer.key().equals("wrong");
    }

    static List<String> movesOf(Statement answer) {
        return answer.before(answer.key().equals("refused") ? "as" : "then");
    }

    static boolean isForTheRest(Statement answer) {
        return answer.words().isEmpty() || answer.words().equals(List.of(ANY));
    }
}
