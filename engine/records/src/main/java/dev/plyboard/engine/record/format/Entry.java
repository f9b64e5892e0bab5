package dev.plyboard.engine.record.format;

import dev.plyboard.api.Cell;
import dev.plyboard.api.view.Mark;
import dev.plyboard.engine.tree.Notes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** One node of a transcript, filled in as a record is read. The first child continues the main line. */
public final class Entry {
    private final int line;
    private final List<Entry> children = new ArrayList<>(1);
    private Action action;
    private Notes notes = Notes.NONE;
    private @Nullable Draft draft;
    private boolean current;

    /** An entry from a line of a record, counted from 1, or 0 if it is from no text. */
    public Entry(int line, Action action) {
        this.line = line;
        this.action = action;
    }

    public int line() {
        return line;
    }

    public Action action() {
        return action;
    }

    public void setAction(Action action) {
        this.action = action;
    }

    /** The children, to read and change. */
    public List<Entry> children() {
        return children;
    }

    /** Adds a last child, and returns it. */
    public Entry add(Entry child) {
        children.add(child);
        return child;
    }

    /** Whether the players stood here when the game was saved. */
    public boolean isCurrent() {
        return current;
    }

    public void setCurrent(boolean current) {
        this.current = current;
    }

    /** The last entry of the line that goes on from here by first children. */
    public Entry lineEnd() {
        Entry entry = this;
        while (!entry.children.isEmpty()) {
            entry = entry.children.get(0);
        }
        return entry;
    }

    public Notes notes() {
        settleNotes();
        return notes;
    }

    /** Frees the memory that gathering notes takes. More may still be added. */
    public void settleNotes() {
        if (draft != null) {
            notes = new Notes(draft.comment.toString(), draft.marks, draft.labels, draft.properties);
            draft = null;
        }
    }

    public void setNotes(Notes notes) {
        this.notes = notes;
        draft = null;
    }

    /** Adds a line to the comment. */
    public void comment(String text) {
        draft().comment.add(text);
    }

    public void mark(Mark mark, List<Cell> cells) {
        draft().marks.merge(mark, cells, Entry::joined);
    }

    public void label(Cell cell, String text) {
        draft().labels.put(cell, text);
    }

    /** Adds values to a property, whose name begins with its format's, as in {@code sgf:BL}. */
    public void property(String name, List<String> values) {
        draft().properties.merge(name, values, Entry::joined);
    }

    private Draft draft() {
        if (draft == null) {
            draft = new Draft(notes);
        }
        return draft;
    }

    /** Copies a list only the first time that it grows. */
    private static <T> List<T> joined(List<T> first, List<T> second) {
        List<T> all = first instanceof Growing ? first : new Growing<>(first);
        all.addAll(second);
        return all;
    }

    private static final class Growing<T> extends ArrayList<T> {
        private static final long serialVersionUID = 1;

        Growing(List<T> first) {
            super(first);
        }
    }

    private static final class Draft {
        final StringJoiner comment = new StringJoiner("\n");

        final Map<Mark, List<Cell>> marks;
        final Map<Cell, String> labels;
        final Map<String, List<String>> properties;

        Draft(Notes notes) {
            if (!notes.comment().isEmpty()) {
                comment.add(notes.comment());
            }
            marks = new LinkedHashMap<>(notes.marks());
            labels = new LinkedHashMap<>(notes.labels());
            properties = new LinkedHashMap<>(notes.properties());
        }
    }
}
