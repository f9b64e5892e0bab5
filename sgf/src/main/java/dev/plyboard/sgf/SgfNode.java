package dev.plyboard.sgf;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A node with its properties in order, which may repeat a name. The first child continues the main line. */
public final class SgfNode {
    private final int line;
    private final List<SgfProperty> properties = new ArrayList<>(1);
    private final List<SgfNode> children = new ArrayList<>(1);

    /** A node from a line of text, counted from 1, or 0 if it is from none. */
    public SgfNode(int line) {
        this.line = line;
    }

    public int line() {
        return line;
    }

    /** The properties, to read and change. */
    public List<SgfProperty> properties() {
        return properties;
    }

    /** The children, to read and change. */
    public List<SgfNode> children() {
        return children;
    }

    /** Adds a last child, and returns it. */
    public SgfNode addChild(SgfNode child) {
        children.add(child);
        return child;
    }

    public void add(String name, List<String> values) {
        properties.add(new SgfProperty(name, values));
    }

    /** Adds a property whose one value is this text. */
    public void addText(String name, String text) {
        add(name, List.of(SgfText.escape(text)));
    }

    /** Every value under a name. */
    public List<String> values(String name) {
        List<String> values = new ArrayList<>(0);
        for (SgfProperty property : properties) {
            if (property.name().equals(name)) {
                values.addAll(property.values());
            }
        }
        return values;
    }

    public boolean has(String name) {
        return !values(name).isEmpty();
    }

    /** The first value under a name, without escapes and outer spaces, unless that leaves nothing. */
    public Optional<String> text(String name) {
        return values(name).stream()
                .map(value -> SgfText.unescape(value).strip())
                .filter(text -> !text.isEmpty())
                .findFirst();
    }

    /** This node and its first descendants. */
    public List<SgfNode> mainLine() {
        List<SgfNode> nodes = new ArrayList<>(List.of(this));
        for (SgfNode node = this; !node.children.isEmpty(); node = node.children.get(0)) {
            nodes.add(node.children.get(0));
        }
        return nodes;
    }
}
