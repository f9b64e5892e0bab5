package dev.plyboard.web.http;

/**
 * How much the server takes on. docs/http-api.md states the usual values.
 *
 * @param games saved games and editable records
 * @param nodes moves and events in one game, variations included; an editable record may hold as many as any other
 * @param watchers open connections for updates
 * @param waitingAdvice requests for advice that may queue behind the one being answered
 */
public record Limits(
        int uploadBytes,
        int games,
        int nodes,
        int watchers,
        int watchersOfOneGame,
        int thinkingMillis,
        int waitingAdvice) {
    public static final Limits USUAL = new Limits(4 << 20, 10_000, 5000, 2000, 100, 5000, 8);

    public static final int JSON_BYTES = 256 << 10;
    public static final int NAME_LENGTH = 60;
    public static final int COMMENT_LENGTH = 10_000;
}
