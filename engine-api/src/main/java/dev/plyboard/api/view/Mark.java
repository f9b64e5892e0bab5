package dev.plyboard.api.view;

/**
 * Something to point out about a cell. Each front end has its own way to draw it.
 *
 * <pre>{@code
 * view.withMark(Mark.FORBIDDEN, fouls);
 * }</pre>
 */
public enum Mark {
    /** On the path of the last move. */
    LAST_MOVE,
    /** The last move took a piece from here. */
    CAPTURED,
    /** Decided the game. */
    WINNING,
    /** Empty, but barred to the side to move. */
    FORBIDDEN,
    /** Concerned in a refused move. */
    FAULT,
    /** Holds a piece that is counted as taken. */
    DEAD,
    BLACK_TERRITORY,
    WHITE_TERRITORY,
    /** What an explanation or a hint is about. */
    FOCUS,
    /** Waits for a search to reach it. */
    QUEUED,
    /** A search has been here. */
    VISITED,
    /** What a search was looking for. */
    FOUND,
    CIRCLE,
    SQUARE,
    TRIANGLE,
    CROSS
}
