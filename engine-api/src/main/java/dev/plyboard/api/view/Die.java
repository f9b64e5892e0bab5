package dev.plyboard.api.view;

import dev.plyboard.api.Side;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A die as a piece, in the colour of the side that threw it. Every game has its art, without listing it.
 *
 * <pre>{@code
 * Place.of(Cell.named("die"), 7, 7, Shape.TILE).withPiece(Die.showing(Side.FIRST, 6));
 * }</pre>
 */
public final class Die {
    /** The face of a die that is not thrown yet, or that this seat may not see. */
    public static final int UNKNOWN = 0;

    private static final String KIND = "die";
    private static final String BODY = "M24 8 H76 Q92 8 92 24 V76 Q92 92 76 92 H24 Q8 92 8 76 V24 Q8 8 24 8 Z";

    /** The pips of each face, as places in three rows of three. */
    private static final List<String> PIPS = List.of("4", "26", "246", "0268", "02468", "023568");

    private Die() {}

    /** A die with pips for one to six, a number for more, and a question mark for {@link #UNKNOWN}. */
    public static Piece showing(Side side, int face) {
        String text = face == UNKNOWN ? "?" : Integer.toString(face);
        return new Piece(side, KIND, text).withArt(KIND + "-" + text);
    }

    /** The art of a piece, if it is a die. */
    public static Optional<Art> artOf(Piece piece) {
        if (!piece.kind().equals(KIND) || !piece.art().equals(KIND + "-" + piece.symbol())) {
            return Optional.empty();
        }
        Art blank = Art.of(piece.symbol()).shape(BODY);
        return Optional.of(
                piece.symbol().matches("[1-6]")
                        ? blank.fill(pips(Integer.parseInt(piece.symbol())), Paint.INK)
                        : blank.text(piece.symbol(), 56, Paint.INK));
    }

    private static String pips(int face) {
        return PIPS.get(face - 1)
                .chars()
                .map(Character::getNumericValue)
                .mapToObj(place -> Drawing.circle(29 + 21 * (place % 3), 29 + 21 * Math.floorDiv(place, 3), 8))
                .collect(Collectors.joining());
    }
}
