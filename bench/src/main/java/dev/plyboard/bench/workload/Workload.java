package dev.plyboard.bench.workload;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.cursor.Cursor;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.cursor.RulesCursor;
import java.util.Map;
import java.util.Optional;

/** A game under some options, and the length of its usual random game. */
public enum Workload {
    CHECKERS("checkers", 70, Map.of()),
    GOMOKU("gomoku", 109, Map.of()),
    /** No row is ever long enough to win here, so that a game can go on until the board is full. */
    GOMOKU_26_ENDLESS("gomoku", 67, Map.of("size", "26", "connect", "26")),
    GO_9("go", 110, Map.of("size", "9", "ko", "simple")),
    GO_19("go", 454, Map.of("size", "19", "ko", "simple")),
    GO_9_SUPERKO("go", 110, Map.of("size", "9")),
    GO_19_SUPERKO("go", 454, Map.of("size", "19"));

    private final String id;
    private final int usualMoves;

    @SuppressWarnings("ImmutableEnumChecker") // It comes from Map.of.
    private final Map<String, String> options;

    Workload(String id, int usualMoves, Map<String, String> options) {
        this.id = id;
        this.usualMoves = usualMoves;
        this.options = options;
    }

    public Game<?, ?> game() {
        return new Choice(Optional.empty(), options)
                .applyTo(Catalogue.discover(Workload.class.getClassLoader()).get(id));
    }

    /** A cursor at the start: the game's own, or the adapter over its readable rules. */
    public Cursor<?, ?> cursor(boolean reference) {
        return cursor(game(), reference);
    }

    /** Random games of so many times the usual length. */
    public LongGames<?, ?> games(int timesUsual) {
        return new LongGames<>(game(), timesUsual * usualMoves);
    }

    private static <B extends Board, M extends Move> Cursor<B, M> cursor(Game<B, M> game, boolean reference) {
        B start = game.rules().start();
        return reference ? new RulesCursor<>(game, start) : RulesCursor.orFaster(game, start);
    }
}
