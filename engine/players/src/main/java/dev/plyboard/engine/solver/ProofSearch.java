package dev.plyboard.engine.solver;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Rules;
import dev.plyboard.engine.search.Proof;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * Asks, deeper and deeper, whether either seat can force a win. It visits only what a proof needs. A line that is cut
 * off, by the depth or because it comes back to a position, is taken for no win but never stored as one, so what it
 * proves holds by whatever way a position is reached.
 */
final class ProofSearch<B extends Board, M extends Move> {
    private static final int DEEPEST = 1_000;

    private enum Answer {
        YES,
        NO,
        NOT_YET
    }

    /** What is known of a position, with an answer and a depth for each seat. */
    private static final class Entry {
        Answer first = Answer.NOT_YET;
        Answer second = Answer.NOT_YET;
        short firstDepth;
        short secondDepth;
        int best;
        boolean isOnTheWay;

        Answer of(int seat) {
            return (seat == 0 ? second : first) == Answer.YES ? Answer.NO : seat == 0 ? first : second;
        }

        int depthFor(int seat) {
            return seat == 0 ? firstDepth : secondDepth;
        }

        void note(int seat, Answer answer, int depth) {
            if (seat == 0) {
                first = answer;
                firstDepth = (short) depth;
            } else {
                second = answer;
                secondDepth = (short) depth;
            }
        }
    }

    private final Rules<B, M> rules;
    private final Function<B, Object> keys;
    private final Allowance allowance;
    private final Map<Object, Entry> known = new HashMap<>();

    /** For each seat, how much its moves have achieved elsewhere. */
    private final List<Map<M, Long>> merits = List.of(new HashMap<>(), new HashMap<>());

    ProofSearch(Rules<B, M> rules, Function<B, Object> keys, Allowance allowance) {
        this.rules = rules;
        this.keys = keys;
        this.allowance = allowance;
    }

    /** The solution of an unfinished game, or none if only endless play could keep both seats from winning. */
    Optional<Solution<M>> solve(B board) {
        int mover = rules.seatToMove(board);
        for (int depth = 1; depth <= DEEPEST; depth += 1 + depth / 4) {
            Answer own = wins(mover, board, depth);
            Answer other = own == Answer.YES ? Answer.NO : wins(1 - mover, board, depth);
            if (own == Answer.YES || other == Answer.YES || (own == Answer.NO && other == Answer.NO)) {
                Proof value = own == Answer.YES ? Proof.WIN : other == Answer.YES ? Proof.LOSS : Proof.DRAW;
                return Optional.of(new Solution<>(
                        Optional.of(value),
                        Optional.of(keeping(value, board)),
                        OptionalInt.empty(),
                        known.size(),
                        false,
                        Optional.empty()));
            }
        }
        return Optional.empty();
    }

    private M keeping(Proof value, B board) {
        int mover = rules.seatToMove(board);
        List<M> moves = rules.legalMoves(board);
        return moves.stream()
                .filter(move -> value == Proof.WIN
                        ? glance(mover, rules.play(board, move)) == Answer.YES
                        : glance(1 - mover, rules.play(board, move)) == Answer.NO)
                .findFirst()
                .orElseGet(() -> moves.get(Objects.requireNonNull(known.get(keys.apply(board))).best));
    }

    /** Whether a seat can force a win from an unfinished board, within so many moves. */
    private Answer wins(int seat, B board, int depth) {
        Entry entry = known.computeIfAbsent(keys.apply(board), unknown -> new Entry());
        allowance.spend(known.size());
        if (entry.of(seat) != Answer.NOT_YET || entry.isOnTheWay || entry.depthFor(seat) >= depth) {
            return entry.of(seat);
        }
        entry.isOnTheWay = true;
        Answer answer = tryMoves(seat, board, depth, entry);
        entry.isOnTheWay = false;
        entry.note(seat, answer, depth);
        return answer;
    }

    private Answer tryMoves(int seat, B board, int depth, Entry entry) {
        int mover = rules.seatToMove(board);
        Answer wanted = mover == seat ? Answer.YES : Answer.NO;
        List<M> moves = rules.legalMoves(board);

        // 1. A move may end the game, or lead to what is known.
        List<B> boards = new ArrayList<>();
        List<Integer> open = new ArrayList<>();
        for (M move : moves) {
            B next = rules.play(board, move);
            Answer answer = glance(seat, next);
            if (answer == wanted) {
                return answer;
            } else if (answer == Answer.NOT_YET) {
                open.add(boards.size());
            }
            boards.add(next);
        }

        // 2. Search the others, the likeliest first.
        Map<M, Long> merit = merits.get(mover);
        boolean isFresh = entry.depthFor(seat) == 0;
        open.sort(Comparator.comparingLong(
                index -> !isFresh && index == entry.best ? Long.MIN_VALUE : -merit.getOrDefault(moves.get(index), 0L)));
        Answer otherwise = mover == seat ? Answer.NO : Answer.YES;
        for (int index : open) {
            Answer answer = depth == 1 ? Answer.NOT_YET : wins(seat, boards.get(index), depth - 1);
            // For the defender it is enough that no win is in sight.
            if (answer == wanted || (answer == Answer.NOT_YET && mover != seat)) {
                entry.best = index;
                merit.merge(moves.get(index), (long) depth * depth, Long::sum);
                return answer;
            } else if (answer == Answer.NOT_YET) {
                otherwise = answer;
            }
        }
        return otherwise;
    }

    private Answer glance(int seat, B board) {
        Optional<Outcome> outcome = rules.outcome(board);
        if (outcome.isPresent()) {
            return outcome.get()
                            .winner()
                            .filter(side -> rules.seatOf(board, side) == seat)
                            .isPresent()
                    ? Answer.YES
                    : Answer.NO;
        }
        Entry entry = known.get(keys.apply(board));
        return entry == null ? Answer.NOT_YET : entry.of(seat);
    }
}
