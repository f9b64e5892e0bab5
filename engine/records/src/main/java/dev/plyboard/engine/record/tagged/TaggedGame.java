package dev.plyboard.engine.record.tagged;

import dev.plyboard.api.Game;
import dev.plyboard.engine.record.format.Action;
import dev.plyboard.engine.record.format.Entry;
import dev.plyboard.engine.record.format.Fault;
import dev.plyboard.engine.record.format.SetUp;
import dev.plyboard.engine.record.format.Warnings;
import dev.plyboard.engine.record.own.Header;
import dev.plyboard.engine.record.own.Statements;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * One game as parsed, before its rules are known.
 *
 * @param tags by their names in the file
 * @param fault why the text could be read no further
 */
public record TaggedGame(
        Map<String, String> tags, Entry root, List<Embedded> statements, Warnings warnings, Optional<Fault> fault) {
    /** A statement of the project's own format about an entry. It may name squares, so it waits for the variant. */
    public record Embedded(Entry entry, String statement) {}

    /** The text of the first move. */
    public Optional<String> firstMove() {
        return root.children().stream()
                .limit(1)
                .flatMap(entry -> entry.action() instanceof Action.Play play ? Stream.of(play.text()) : Stream.empty())
                .findFirst();
    }

    /** What the statements say of the whole game. */
    public Header header() {
        return Header.in(statements.stream().map(Embedded::statement).toList());
    }

    /** Puts the position of the tags and the statements into the entries, now that the game is known. */
    public void applyTo(Game<?, ?> game) {
        tag("FEN").ifPresent(position -> root.setAction(SetUp.of(position)));
        Statements reader = new Statements(game);
        for (Embedded embedded : statements) {
            if (!reader.readEmbedded(embedded.statement, embedded.entry, !embedded.entry.equals(root))) {
                embedded.entry.comment(embedded.statement);
            }
        }
    }

    /** A tag's value, in whatever case its name is written, unless it is blank. */
    public Optional<String> tag(String name) {
        return tags.keySet().stream()
                .filter(name::equalsIgnoreCase)
                .findFirst()
                .map(key -> tags.getOrDefault(key, "").strip())
                .filter(value -> !value.isEmpty());
    }
}
