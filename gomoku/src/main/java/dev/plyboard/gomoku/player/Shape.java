package dev.plyboard.gomoku.player;

import java.util.List;

/**
 * What a stone would make on one line. A shape is named for what one more stone can turn it into, so gaps and edges
 * need no cases of their own. They are numbers, weakest first, so that four fit in sixteen bits.
 */
final class Shape {
    /** No five fits through the point. */
    static final int DEAD = 0;

    static final int ONE = 1;
    static final int OPEN_ONE = 2;
    static final int TWO = 3;
    static final int OPEN_TWO = 4;

    /** An open two with at least four ways to an open three. */
    static final int WIDE_TWO = 5;

    static final int THREE = 6;
    static final int OPEN_THREE = 7;

    /** An open three with two ways to an open four. */
    static final int WIDE_THREE = 8;

    /** One more stone wins, but a reply can stop it. */
    static final int FOUR = 9;

    /** One more stone wins, whatever the reply. */
    static final int OPEN_FOUR = 10;

    static final int FIVE = 11;

    /** Black's overline in Renju, or two fours on one line. */
    static final int FOUL = 12;

    /** The shapes that a quiet position can hold, which are the ones that have weights. */
    static final List<String> NAMES = List.of(
            "dead", "one", "open-one", "two", "open-two", "wide-two", "three", "open-three", "wide-three", "four");

    private Shape() {}

    /** One of a point's four shapes, which take four bits each with axis 0 lowest. */
    static int on(int axis, int shapes) {
        return (shapes >> (4 * axis)) & 15;
    }

    static int replace(int axis, int shapes, int shape) {
        return (shapes & ~(15 << (4 * axis))) | (shape << (4 * axis));
    }
}
