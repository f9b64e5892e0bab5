package dev.plyboard.sgf;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Writes a tree by the grammar of FF[4], without recursion. A name that a node repeats is written once. */
public final class SgfWriter {
    private static final int LINE = 72;

    private final StringBuilder text = new StringBuilder();
    private int lineStart;

    private SgfWriter() {}

    /**
     * One game, ending in a line break.
     *
     * @throws IllegalArgumentException if a property's name is not valid
     */
    public static String write(SgfNode root) {
        SgfWriter writer = new SgfWriter();
        Deque<Runnable> pending = new ArrayDeque<>();
        writer.schedule(List.of(root), pending);
        while (!pending.isEmpty()) {
            pending.pop().run();
        }
        return writer.text.append('\n').toString();
    }

    private void schedule(List<SgfNode> variations, Deque<Runnable> pending) {
        for (int i = variations.size() - 1; i >= 0; i--) {
            SgfNode first = variations.get(i);
            pending.push(() -> text.append(')'));
            pending.push(() -> schedule(sequence(first).children(), pending));
        }
    }

    /** Opens a variation and writes it up to its first fork, which it returns. */
    private SgfNode sequence(SgfNode first) {
        breakLinePast(0);
        text.append('(');
        SgfNode node = first;
        append(node);
        while (node.children().size() == 1) {
            node = node.children().get(0);
            breakLinePast(lineStart == 0 ? 0 : LINE);
            append(node);
        }
        return node;
    }

    private void append(SgfNode node) {
        Map<String, StringBuilder> merged = new LinkedHashMap<>();
        for (SgfProperty property : node.properties()) {
            if (!SgfProperty.isName(property.name())) {
                throw new IllegalArgumentException("'" + property.name() + "' is not a valid name in SGF");
            }
            for (String value : property.values()) {
                merged.computeIfAbsent(property.name(), name -> new StringBuilder(name))
                        .append('[')
                        .append(SgfText.closed(value))
                        .append(']');
            }
        }
        text.append(';');
        for (StringBuilder property : merged.values()) {
            breakLinePast(LINE + 1);
            text.append(property);
        }
    }

    private void breakLinePast(int column) {
        if (text.length() - lineStart > column) {
            lineStart = text.append('\n').length();
        }
    }
}
