package dev.plyboard.api;

/** How many opposing pieces Black and White have each taken, such as {@code Prisoners.NONE.plus(Side.BLACK, 2)}. */
public record Prisoners(int black, int white) {
    public static final Prisoners NONE = new Prisoners(0, 0);

    public int by(Side side) {
        return side == Side.BLACK ? black : white;
    }

    public Prisoners plus(Side side, int pieces) {
        return side == Side.BLACK ? new Prisoners(black + pieces, white) : new Prisoners(black, white + pieces);
    }
}
