package dev.plyboard.engine.picture;

import dev.plyboard.api.view.View.Surface;

/** The colours of a surface, and those that every picture shares, as {@code 0xAARRGGBB}. */
public record Colours(int ground, int line, int text) {
    static final int NONE = 0;
    static final int BLACK = 0xFF141414;
    static final int WHITE = 0xFFFFFFFF;
    static final int RED = 0xFFD12B2B;
    static final int GREEN = 0xFF12914A;
    static final int BLUE = 0xFF1A63D6;
    static final int AMBER = 0xFFF2A900;
    static final int LIGHT_SQUARE = 0xFFF0D9B5;
    static final int DARK_SQUARE = 0xFFA87C57;

    static Colours of(Surface surface) {
        return switch (surface) {
            case WOOD -> new Colours(0xFFE3BC78, 0xFF4A3514, 0xFF4A3514);
            case FELT -> new Colours(0xFF2C7A4B, 0xFF123B23, 0xFFE9F5EC);
            case PAPER, TEXT -> new Colours(0xFFF7F4EC, 0xFF55524B, 0xFF3A3833);
        };
    }

    static int opaque(int rgb) {
        return rgb | 0xFF000000;
    }

    static int faded(int colour, double opacity) {
        return (colour & 0xFFFFFF) | (int) Math.round(255 * opacity) << 24;
    }

    /** An opaque colour, a share of the way from one to another. */
    public static int mix(int from, int to, double share) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= (int) Math.round((from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share) << shift;
        }
        return opaque(mixed);
    }

    public static int squaredDistance(int one, int other) {
        int sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int difference = (one >> shift & 0xFF) - (other >> shift & 0xFF);
            sum += difference * difference;
        }
        return sum;
    }

    static boolean isDark(int colour) {
        return 0.299 * (colour >> 16 & 0xFF) + 0.587 * (colour >> 8 & 0xFF) + 0.114 * (colour & 0xFF) < 140;
    }

    /** Black or white, whichever can be read on a colour. */
    static int readableOn(int colour) {
        return isDark(colour) ? WHITE : BLACK;
    }
}
