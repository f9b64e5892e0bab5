package dev.plyboard.go.rules;

import dev.plyboard.api.Side;

/** How many opposing stones each side has taken off the board. */
public record Captures(int black, int white) {
    public static final Captures NONE = new Captures(0, 0);

    public int by(Side side) {
        return side == Side.BLACK ? black : white;
    }

    Captures plus(Side side, int stones) {
        return side == Side.BLACK ? new Captures(black + stones, white) : new Captures(black, white + stones);
    }
}
