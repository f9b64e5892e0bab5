package dev.plyboard.gomoku.rules;

/** The steps of the {@link Swap2} opening. A game without it is at {@link #PLAY} from the start. */
public enum Stage {
    /** The first player places three stones. */
    FIRST_THREE,
    /** The second player takes a colour, or asks to place two more stones. */
    FIRST_CHOICE,
    /** The second player places two stones. */
    TWO_MORE,
    /** The first player takes a colour. */
    SECOND_CHOICE,
    /** Ordinary play, with the first player as Black. */
    PLAY,
    /** Ordinary play, with the first player as White. */
    SWAPPED;

    public boolean isChoice() {
        return this == FIRST_CHOICE || this == SECOND_CHOICE;
    }

    public boolean isOpening() {
        return this != PLAY && this != SWAPPED;
    }
}
