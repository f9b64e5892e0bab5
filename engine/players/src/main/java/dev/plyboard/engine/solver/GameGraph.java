package dev.plyboard.engine.solver;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Rules;
import dev.plyboard.engine.search.Proof;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/**
 * Every position that can be reached from a board, each with its value, by retrograde analysis: results spread back
 * from the ends of the game, nearest first. Where none arrives, neither seat can force a win, and that is a draw.
 */
final class GameGraph<B extends Board, M extends Move> {
    static final int NOBODY = -1;

    /** A position, and what is known of it so far. */
    static final class Vertex {
        final int seat;
        final List<Vertex> before = new ArrayList<>(2);
        boolean isEnd;
        int moves;
        int movesNotLost;
        int winner = NOBODY;
        int plies;

        Vertex(int seat) {
            this.seat = seat;
        }
    }

    private final Rules<B, M> rules;
    private final Function<B, Object> keys;
    private final Map<Object, Vertex> vertices = new HashMap<>();

    GameGraph(Rules<B, M> rules, B start, Function<B, Object> keys, Allowance allowance) {
        this.rules = rules;
        this.keys = keys;
        spreadBack(explore(start, allowance));
    }

    /** The position of a board, if the graph has it. */
    Optional<Vertex> find(B board) {
        return Optional.ofNullable(vertices.get(keys.apply(board)));
    }

    Solution<M> solution(B board) {
        Vertex root = find(board).orElseThrow();
        return new Solution<>(
                Optional.of(root.winner == NOBODY ? Proof.DRAW : root.winner == root.seat ? Proof.WIN : Proof.LOSS),
                root.isEnd ? Optional.empty() : Optional.of(best(board)),
                root.winner == NOBODY ? OptionalInt.empty() : OptionalInt.of(root.plies),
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
                        .filter(next -> next.winner != NOBODY)
                        .map(next -> (next.winner == seat ? 1 : -1) * (Integer.MAX_VALUE - next.plies))
                        .orElse(0)));
    }

    /** Finds every position, breadth first, and returns the ends that somebody has won. */
    private Deque<Vertex> explore(B start, Allowance allowance) {
        Deque<Vertex> won = new ArrayDeque<>();
        Deque<B> open = new ArrayDeque<>();
        vertexOf(start, open);
        while (!open.isEmpty()) {
            B board = open.poll();
            Vertex vertex = find(board).orElseThrow();
            Optional<Outcome> outcome = rules.outcome(board);
            vertex.isEnd = outcome.isPresent();
            outcome.flatMap(Outcome::winner).ifPresent(side -> {
                vertex.winner = rules.seatOf(board, side);
                won.add(vertex);
            });
            for (M move : vertex.isEnd ? List.<M>of() : rules.legalMoves(board)) {
                vertexOf(rules.play(board, move), open).before.add(vertex);
                vertex.movesNotLost = ++vertex.moves;
            }
            allowance.spend(vertices.size());
        }
        return won;
    }

    private Vertex vertexOf(B board, Deque<B> open) {
        return vertices.computeIfAbsent(keys.apply(board), unknown -> {
            open.add(board);
            return new Vertex(rules.seatToMove(board));
        });
    }

    /** A position is won once one move wins, and lost once every move loses. */
    private static void spreadBack(Deque<Vertex> decided) {
        while (!decided.isEmpty()) {
            Vertex next = decided.poll();
            for (Vertex vertex : next.before) {
                if (vertex.winner == NOBODY && (vertex.seat == next.winner || --vertex.movesNotLost == 0)) {
                    vertex.winner = next.winner;
                    vertex.plies = next.plies + 1;
                    decided.add(vertex);
                }
            }
        }
    }
}
