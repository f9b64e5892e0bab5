package dev.plyboard.engine.puzzle;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Settings;
import dev.plyboard.engine.record.MoveSigns;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Notes;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.engine.tree.Step;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * A position with a move to find. It is a record like any other: the moves that lead up to it, and then its answer, in
 * which each of the solver's moves has the sign {@value #RIGHT} or {@value #WRONG}.
 *
 * @param start a node of a tree that holds nothing but this puzzle, and whose comment introduces it
 */
public record Puzzle<B extends Board, M extends Move>(Node<B, M> start, Kind kind, String title) {
    static final String RIGHT = "!";
    static final String WRONG = "?";

    /** The property that marks the start, with the version, the kind and the title. */
    private static final String PROPERTY = "puzzle";

    private static final String VERSION = "1";
    private static final int KEY_BYTES = 10;

    /** What is asked, which decides whether a move that the answer lacks will do. */
    public enum Kind {
        /** Whatever its author had in mind. */
        PROBLEM,
        /** A move as good as the computer's. */
        BEST,
        /** A win that the computer has proved. */
        WIN
    }

    /** A puzzle on a copy of a position, as yet with no answer. */
    static <B extends Board, M extends Move> Puzzle<B, M> at(
            Node<B, M> position, Kind kind, String title, Notes notes) {
        Node<B, M> start = position.tree().copyOfLine(position);
        start.setNotes(new Notes(notes.comment(), notes.marks(), notes.labels(), Map.of())
                .withProperty(PROPERTY, VERSION, kind.name().toLowerCase(Locale.ROOT), title));
        return new Puzzle<>(start, kind, title);
    }

    /** The puzzle that a record was written from, if it was, or a {@link BadInputException} if a later release wrote it. */
    static <B extends Board, M extends Move> Optional<Puzzle<B, M>> storedIn(GameTree<B, M> tree) {
        for (Node<B, M> node : tree.root().lineEnd().path()) {
            List<String> values = node.notes().properties().getOrDefault(PROPERTY, List.of());
            if (!values.isEmpty()) {
                Kind kind = Stream.of(Kind.values())
                        .filter(known -> values.size() == 3
                                && values.get(0).equals(VERSION)
                                && known.name().equalsIgnoreCase(values.get(1)))
                        .findFirst()
                        .orElseThrow(() ->
                                new BadInputException("it is 'puzzle " + PlainText.excerpt(String.join(" ", values))
                                        + "', and this release reads 'puzzle " + VERSION + "'"));
                return Optional.of(new Puzzle<>(node, kind, PlainText.line(values.get(2))));
            }
        }
        return Optional.empty();
    }

    /** Whether it can be played as it is. If not, a {@link PuzzleMaker} may find its answer. */
    public boolean hasAnswer() {
        return !rightMovesAt(start).isEmpty();
    }

    /** The right first moves, as the game's notation writes them. */
    public List<String> solutions() {
        return solutionsAt(start);
    }

    /** The same for every puzzle on this position. */
    public String key() {
        Settings settings = start.game().settings();
        String position = String.join(
                "\n", start.game().id(), settings.variant(), settings.options().toString(), PositionText.write(start));
        return HexFormat.of().formatHex(DigestUtils.sha256(position), 0, KEY_BYTES);
    }

    /** As a record in the project's own format. */
    public String text() {
        return Records.write(start.tree(), Records.OWN_FORMAT).text();
    }

    static <B extends Board, M extends Move> List<String> solutionsAt(Node<B, M> node) {
        return rightMovesAt(node).stream()
                .map(right -> right.moveText(node.game().notation()).orElseThrow())
                .toList();
    }

    static <B extends Board, M extends Move> List<Node<B, M>> rightMovesAt(Node<B, M> node) {
        return node.children().stream()
                .filter(child -> child.step() instanceof Step.Play
                        && MoveSigns.of(child).filter(RIGHT::equals).isPresent())
                .toList();
    }
}
