package dev.plyboard.gomoku.rules;

import dev.plyboard.api.Move;
import java.util.Locale;

/** What a player may decide in the {@link Swap2} opening. */
public enum Swap2Choice implements Move {
    TAKE_BLACK,
    TAKE_WHITE,
    /** Place a white and a black stone, and leave the choice of colour to the other player. */
    PLACE_TWO;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
