package dev.plyboard.engine.record.own;

import dev.plyboard.api.Game;
import dev.plyboard.engine.record.format.Entry;
import dev.plyboard.engine.record.format.EntryVisitor;
import dev.plyboard.engine.record.format.SetUp;

/** Writes entries as statements, one a line. */
public final class LineWriter implements EntryVisitor {
    /** Indenting further would make a deeply nested game quadratic in size. */
    private static final int DEEPEST_INDENT = 8;

    private final Statements statements;
    private final StringBuilder text = new StringBuilder();
    private int depth;

    public LineWriter(Game<?, ?> game) {
        statements = new Statements(game);
    }

    public String text() {
        return text.toString();
    }

    /** A whole game. The root has details, but no step of its own. */
    void game(Entry root) {
        if (root.action() instanceof SetUp setUp && statements.write(setUp).isEmpty()) {
            add("clear", 0);
        }
        details(root, 0);
        EntryVisitor.walk(root.children(), 0, this);
    }

    @Override
    public void step(Entry entry, int ply) {
        add(statements.write(entry.action(), ply), depth);
        details(entry, depth + 1);
    }

    @Override
    public void openVariation() {
        add("(", depth++);
    }

    @Override
    public void closeVariation() {
        add(")", --depth);
    }

    private void details(Entry entry, int indent) {
        if (entry.action() instanceof SetUp setUp) {
            statements.write(setUp).forEach(statement -> add(statement, indent));
        }
        statements.write(entry.notes()).forEach(statement -> add(statement, indent));
        if (entry.isCurrent()) {
            add("current", indent);
        }
    }

    private void add(String statement, int indent) {
        text.append("  ".repeat(Math.min(indent, DEEPEST_INDENT)))
                .append(statement)
                .append('\n');
    }
}
