package dev.plyboard.engine.record.own;

import dev.plyboard.api.Game;
import dev.plyboard.engine.record.format.Action;
import dev.plyboard.engine.record.format.Entry;
import dev.plyboard.engine.record.format.EntryVisitor;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Notes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Lines that break a rule have no boards, so a game tree cannot hold them as nodes. They wait as text in the notes of
 * the node before them, and go back in their places when the tree is written.
 */
public final class IllegalLines {
    /** Its first value counts the children that were played. Then come each line's index among all, and its text. */
    private static final String PROPERTY = "unplayed lines";

    private IllegalLines() {}

    /** An entry's notes, with the children at these indices kept in them. */
    public static Notes keep(Entry entry, List<Integer> refused, Game<?, ?> game) {
        if (!refused.isEmpty()) {
            entry.property(PROPERTY, List.of(Integer.toString(entry.children().size() - refused.size())));
            for (int index : refused) {
                LineWriter writer = new LineWriter(game);
                EntryVisitor.walk(List.of(entry.children().get(index)), 0, writer);
                entry.property(PROPERTY, List.of(Integer.toString(index), writer.text()));
            }
        }
        return entry.notes();
    }

    /** Whether the record's main line is unplayed from here, so that the node's first child is only a variation. */
    public static boolean holdsMainLine(Node<?, ?> node) {
        List<String> kept = node.notes().properties().get(PROPERTY);
        int played = node.children().size();
        return kept != null
                && played > 0
                && Integer.parseInt(kept.get(0)) == played
                && kept.get(1).equals("0");
    }

    /** No fewer than the steps of the lines that some notes keep. */
    public static int mostStepsIn(Notes notes) {
        List<String> kept = notes.properties().get(PROPERTY);
        return kept == null
                ? 0
                : kept.stream().mapToInt(text -> (int) text.lines().count()).sum();
    }

    /** Whether a property's name is the one in use here, which no record may set. */
    static boolean reserves(String name) {
        return name.equals(PROPERTY);
    }

    /** Moves the kept lines from an entry's notes to its children. If play has gone on from there, they come last. */
    static void restore(Entry entry, Game<?, ?> game) {
        Notes notes = entry.notes();
        List<String> kept = notes.properties().get(PROPERTY);
        if (kept == null) {
            return;
        }
        Map<String, List<String>> others = new LinkedHashMap<>(notes.properties());
        others.remove(PROPERTY);
        entry.setNotes(new Notes(notes.comment(), notes.marks(), notes.labels(), others));
        boolean untouched = Integer.parseInt(kept.get(0)) == entry.children().size();
        Statements statements = new Statements(game);
        for (int i = 1; i < kept.size(); i += 2) {
            Entry holder = new Entry(0, Action.NONE);
            LineReader.read(kept.get(i + 1), 1, false, statements, holder);
            int index =
                    untouched ? Integer.parseInt(kept.get(i)) : entry.children().size();
            entry.children().addAll(index, holder.children());
        }
    }
}
