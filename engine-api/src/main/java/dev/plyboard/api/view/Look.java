package dev.plyboard.api.view;

import java.util.List;

/**
 * A side's name, and how its pieces look.
 *
 * <pre>{@code
 * public ConnectFour() { super(Look.disc("Red", 0xD7263D), Look.disc("Yellow", 0xF4C20D)); }
 * }</pre>
 *
 * @param letter stands for a piece in plain text
 * @param rgb the colour, as {@code 0xRRGGBB}
 */
public record Look(String name, char letter, Form form, int rgb) {
    public static final Look BLACK = new Look("Black", 'X', Form.DISC, 0x1B1B1B);
    public static final Look WHITE = new Look("White", 'O', Form.DISC, 0xF5F5F0);

    private static final List<Look> COLOURS = List.of(
            disc("Red", 0xD7263D),
            disc("Blue", 0x1D4E9E),
            disc("Green", 0x2E8B57),
            disc("Yellow", 0xF4C20D),
            disc("Purple", 0x7B3FA0),
            disc("Orange", 0xF07F13),
            disc("Teal", 0x14919B),
            disc("Magenta", 0xD63AA0));

    /** The outline of a piece, as in {@code new Look("Crosses", 'X', Form.CROSS, 0xC0392B)}. */
    public enum Form {
        DISC,
        CROSS,
        RING
    }

    /** A coloured disc, lettered by the initial of its name. */
    public static Look disc(String name, int rgb) {
        return new Look(name, name.charAt(0), Form.DISC, rgb);
    }

    /** Discs for up to eight sides: Red, Blue, Green, Yellow and so on. */
    public static List<Look> colours(int sides) {
        return COLOURS.subList(0, sides);
    }

    public static Look cross(String name) {
        return new Look(name, 'X', Form.CROSS, 0xB3261E);
    }

    public static Look ring(String name) {
        return new Look(name, 'O', Form.RING, 0x1D4E9E);
    }
}
