package dev.plyboard.engine.solver;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Rules;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/** Every position that can be reached from a board, each with its value by {@link Retrograde} analysis. */
final class GameGraph<B extends Board, M extends Move> {

    static final int NOBODY = -1;

    /** A position. One that has no moves is an end. */
    static final class Vertex {
        final int number;
        final int seat;
        int moves;

        Vertex(int number, int seat) {
            this.number = number;
            this.seat = seat;
        }

        boolean isEnd() {
            return moves == 0;
        }
    }

    private final Rules<B, M> rules;
    private final Function<B, Object> keys;
    private final Map<Object, Vertex> vertices = new HashMap<>();
    private final Retrograde values = new Retrograde();

    GameGraph(Rules<B, M> rules, B start, Function<B, Object> keys, Allowance allowance) {
        this.rules = rules;
        this.keys = keys;
        explore(start, allowance);
        values.solve();
    }

    /** The position of a board, if the graph has it. */
    Optional<Vertex> find(B board) {
        return Optional.ofNullable(vertices.get(keys.apply(board)));
    }

    /** The seat that wins with best play, or {@link #NOBODY}. */
    int winner(Vertex vertex) {
        return switch (values.value(vertex.number)) {
            case WIN -> vertex.seat;
            case LOSS -> 1 - vertex.seat;
            case DRAW -> NOBODY;
        };
    }

    Solution<M> solution(B board) {
        Vertex root = find(board).orElseThrow();
        return new Solution<>(
                Optional.of(values.value(root.number)),
                root.isEnd() ? Optional.empty() : Optional.of(best(board)),
                winner(root) == NOBODY ? OptionalInt.empty() : OptionalInt.of(values.plies(root.number)),
                vertices.size(),
                true,
                Optional.empty());
    }

    /** The quickest win, else a draw, else the slowest loss. */
    M best(B board) {
        int seat = rules.seatToMove(board);
        return Collections.max(
                rules.legalMoves(board),
                Comparator.comparingInt(move -> find(rules.play(board, move))
                        .filter(next -> winner(next) != NOBODY)
                        .map(next -> (winner(next) == seat ? 1 : -1) * (Integer.MAX_VALUE - values.plies(next.number)))
                        .orElse(0)));
    }

    /** Finds every position and move, breadth first. */
    private void explore(B start, Allowance allowance) {
        Deque<B> open = new ArrayDeque<>();
        vertexOf(start, open);
        while (!open.isEmpty()) {
            B board = open.poll();
            Vertex vertex = find(board).orElseThrow();
            Optional<Outcome> outcome = rules.outcome(board);
            outcome.flatMap(Outcome::winner)
                    .ifPresent(side -> values.addEnd(vertex.number, rules.seatOf(board, side) == vertex.seat));
            for (M move : outcome.isPresent() ? List.<M>of() : rules.legalMoves(board)) {
                Vertex next = vertexOf(rules.play(board, move), open);
                values.addMove(vertex.number, next.number, next.seat != vertex.seat);
                vertex.moves++;
            }
            allowance.spend(vertices.size());
        }
    }

    private Vertex vertexOf(B board, Deque<B> open) {
        return vertices.computeIfAbsent(keys.apply(board), unknown -> {
            open.add(board);
            return new Vertex(vertices.size(), rules.seatToMove(board));
        });
    }
}
