package dev.plyboard.engine.conformance;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tries every game that is shorter than a failing one, the shortest first. */
final class BreadthFirstSearch<B extends Board, M extends Move> {
    /** After one of these, boards cannot be trusted to be kept or compared. */
    private static final Set<Requirement> OF_VALUES =
            EnumSet.of(Requirement.IMMUTABILITY, Requirement.EQUALITY, Requirement.DETERMINISM);

    private final ShortestFailure<B, M> failure;
    private final Set<B> seen = new HashSet<>();

    /** Whether the fault shows on a board alone. Then the ways to a board need be neither told apart nor replayed. */
    private final boolean byBoard;

    /** A game that passes, and the moves that go on from it. */
    private record Line<B, M>(List<M> moves, B board, List<M> next) {}

    BreadthFirstSearch(ShortestFailure<B, M> failure) {
        this.failure = failure;
        CheckedGame<B, M> failed = failure.best();
        byBoard = !OF_VALUES.contains(failure.requirement)
                && failed.reached != null
                && failure.fails(failure.examine(failed.moves, failed.reached));
    }

    /** Searches until a game fails or the allowance is spent, and returns how many moves a failing game has at least. */
    int run() {
        List<Line<B, M>> level = passing(failure.replay(List.of())).stream().toList();
        for (int length = 1; length < failure.length(); length++) {
            List<Line<B, M>> deeper = new ArrayList<>();
            for (Line<B, M> line : level) {
                for (M move : line.next()) {
                    if (failure.isSpent() || failure.length() <= length) {
                        return length;
                    }
                    Optional<CheckedGame<B, M>> attempt = extend(line, move);
                    if (attempt.filter(failure::fails).isPresent() && failure.length() > length) {
                        // The board fails, but its game does not, so boards prove nothing from here on.
                        return length;
                    }
                    attempt.flatMap(this::passing).ifPresent(deeper::add);
                }
            }
            level = deeper;
        }
        return failure.length();
    }

    private Optional<CheckedGame<B, M>> extend(Line<B, M> line, M move) {
        List<M> moves = Stream.concat(line.moves().stream(), Stream.of(move)).toList();
        if (!byBoard) {
            return Optional.of(failure.replay(moves));
        }
        failure.charge(1);
        B board;
        try {
            board = failure.game().rules().play(line.board(), move);
            if (!seen.add(board)) {
                return Optional.empty();
            }
        } catch (RuntimeException | Error e) {
            return Optional.of(failure.replay(moves));
        }
        CheckedGame<B, M> attempt = failure.examine(moves, board);
        if (failure.fails(attempt)) {
            failure.replay(moves);
        }
        return Optional.of(attempt);
    }

    /** A game may go on past a fault of another kind, if its last board could be looked at. */
    private Optional<Line<B, M>> passing(CheckedGame<B, M> attempt) {
        return Optional.ofNullable(attempt.last)
                .filter(last -> last.ply() == attempt.moves.size() && !last.isOver())
                .map(last -> new Line<>(attempt.moves, last.board(), last.moves()));
    }
}
