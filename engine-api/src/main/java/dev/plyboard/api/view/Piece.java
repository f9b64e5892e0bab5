package dev.plyboard.api.view;

import dev.plyboard.api.Side;

/**
 * A piece as it is drawn, in the {@link Look} of its side.
 *
 * <pre>{@code
 * Piece.of(Side.BLACK);
 * new Piece(Side.WHITE, "king", Piece.CROWN);
 * }</pre>
 *
 * @param kind what players call it: "stone", "man", "king"
 * @param symbol a character drawn on the piece to tell its kind, or none
 */
public record Piece(Side side, String kind, String symbol) {
    /** The symbol that is drawn as a crown. */
    public static final String CROWN = "K";

    /** A plain piece. */
    public static Piece of(Side side) {
        return new Piece(side, "piece", "");
    }

    public static Piece stone(Side side) {
        return new Piece(side, "stone", "");
    }
}
