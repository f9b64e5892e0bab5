package dev.plyboard.go.player;

/**
 * What is believed of a move before it is tried.
 *
 * @param wins with {@code losses}, so many imagined games
 * @param policy how likely the network thinks the move, or {@link #UNASKED}
 */
record Prior(int move, int wins, int losses, float policy) {
    static final float UNASKED = 0;

    Prior(int move, int wins, int losses) {
        this(move, wins, losses, UNASKED);
    }
}
