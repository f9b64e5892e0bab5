package dev.plyboard.engine.solver;

import dev.plyboard.api.Board;
import dev.plyboard.api.History;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Rules;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.api.grid.GridBoard;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What makes two boards one position. Boards that are equal always are, and so may be those that differ only in their past. */
final class BoardKeys {
    private static final int GAMES_TRIED = 60;
    private static final int LONGEST_TRIED = 200;

    private final Map<Class<?>, List<Method>> accessors = new HashMap<>();

    /** A grid board remembers its last point only to find new rows sooner, unless the rules are seen to ask for it. */
    static <B extends Board, M extends Move> Function<B, Object> exact(Rules<B, M> rules, B start) {
        return start instanceof GridBoard && ignoresLastPoint(rules, start)
                ? BoardKeys::withoutLastPoint
                : board -> board;
    }

    /** Whether a board has a {@link History}, among its components or theirs. */
    boolean hasPast(Object value) {
        return value instanceof History<?>
                || (value instanceof Record && components(value).anyMatch(this::hasPast));
    }

    /** All of a board but its {@link History}. */
    Object withoutPast(Object value) {
        if (value instanceof History<?>) {
            return History.class;
        }
        return hasPast(value) ? components(value).map(this::withoutPast).toList() : value;
    }

    private Stream<Object> components(Object value) {
        return accessors
                .computeIfAbsent(
                        value.getClass(),
                        type -> Stream.of(type.getRecordComponents())
                                .map(RecordComponent::getAccessor)
                                .filter(Method::trySetAccessible)
                                .toList())
                .stream()
                .map(accessor -> {
                    try {
                        return Objects.requireNonNullElse(accessor.invoke(value), Void.class);
                    } catch (ReflectiveOperationException e) {
                        throw new IllegalStateException(e);
                    }
                });
    }

    @SuppressWarnings("unchecked") // B is GridBoard.
    private static <B extends Board> B withoutLastPoint(B board) {
        return (B) GridBoard.of(((GridBoard) board).grid(), board.toMove());
    }

    private static <B extends Board, M extends Move> boolean ignoresLastPoint(Rules<B, M> rules, B start) {
        Dice dice = new Dice(1);
        for (int game = 0; game < GAMES_TRIED; game++) {
            B board = start;
            for (int ply = 0; ply < LONGEST_TRIED; ply++) {
                B bare = withoutLastPoint(board);
                Optional<Outcome> outcome = rules.outcome(board);
                if (!outcome.map(Outcome::leaders).equals(rules.outcome(bare).map(Outcome::leaders))) {
                    return false;
                } else if (outcome.isPresent()) {
                    break;
                }
                List<M> moves = rules.legalMoves(board);
                M move = moves.get(dice.below(moves.size()));
                board = rules.play(board, move);
                if (!moves.equals(rules.legalMoves(bare)) || !board.equals(rules.play(bare, move))) {
                    return false;
                }
            }
        }
        return true;
    }
}
