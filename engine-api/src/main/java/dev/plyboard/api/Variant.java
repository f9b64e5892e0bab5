package dev.plyboard.api;

/**
 * A named set of rules of one game.
 *
 * <pre>{@code
 * new Variant("misere", "Whoever takes the last match loses");
 * }</pre>
 */
public record Variant(String id, String description) {
    /** The only variant of a game that declares none. */
    public static final Variant STANDARD = new Variant("standard", "The usual rules");
}
