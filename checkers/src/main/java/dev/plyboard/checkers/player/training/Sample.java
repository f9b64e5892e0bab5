package dev.plyboard.checkers.player.training;

/**
 * A position from a game.
 *
 * @param chance what the rest of the game says that the side to move could expect, from 0 to 1
 */
record Sample(long own, long foe, long kings, int side, float chance) {
    Sample withChance(double better) {
        return new Sample(own, foe, kings, side, (float) better);
    }
}
