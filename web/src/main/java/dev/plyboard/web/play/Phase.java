package dev.plyboard.web.play;

/** The stages of a game. */
enum Phase {
    WAITING("the game has not begun: a seat is still open"),
    PLAYING("the game is still being played"),
    COUNTING("the players are agreeing on the count"),
    OVER("the game is over");

    /** Why something that belongs to another phase cannot be done now. */
    final String excuse;

    Phase(String excuse) {
        this.excuse = excuse;
    }
}
