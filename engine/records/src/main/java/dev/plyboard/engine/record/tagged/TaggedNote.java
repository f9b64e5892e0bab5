package dev.plyboard.engine.record.tagged;

import dev.plyboard.engine.record.format.SignProperty;
import dev.plyboard.engine.tree.Notes;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The properties in a node's notes that keep what a format with tags says beside its moves. */
public enum TaggedNote {
    /** Signs such as "!?" after a move. */
    STRENGTH,
    /** Numbered annotations such as "$14". */
    GLYPHS,
    /** Comments before the first move of a variation. */
    INTRODUCTION,
    LINE_COMMENTS,
    /** The side that starts, where that is not the variant's. The first figure of a result is this side's. */
    FIRST;

    /** The property's name, as in {@code pgn:line-comments}. */
    public String in(Dialect dialect) {
        return dialect.id() + suffix();
    }

    /** Its values in some notes, whichever format they came from. */
    public List<String> valuesIn(Notes notes) {
        return notes.properties().entrySet().stream()
                .filter(property -> property.getKey().endsWith(suffix()))
                .flatMap(property -> property.getValue().stream())
                .toList();
    }

    private String suffix() {
        return ":" + name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** A move is judged by a sign after it, or by a glyph. */
    public static List<SignProperty> signsIn(Dialect dialect) {
        return Stream.concat(
                        SignProperty.spelledOutIn(STRENGTH.in(dialect)).stream(),
                        SignProperty.numberedIn(GLYPHS.in(dialect)).stream())
                .toList();
    }
}
