package dev.plyboard.gomoku.player;

/** How much a stone on a point would force, over all four of its lines. Each degree includes those above it. */
final class Threat {
    static final int NONE = 0;

    /** It forces nothing, but it builds something. */
    static final int QUIET = 1;

    static final int OPEN_THREE = 2;
    static final int FOUR = 3;

    /** A four, and a three on another line to go on with. */
    static final int FOUR_AND_MORE = 4;

    /** An open four or two fours, so that five will follow. */
    static final int WINNING = 5;

    static final int FIVE = 6;
    static final int DEGREES = 7;

    private Threat() {}
}
