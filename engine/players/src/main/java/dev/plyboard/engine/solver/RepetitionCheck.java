package dev.plyboard.engine.solver;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Rules;
import dev.plyboard.api.cursor.Dice;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Tries a graph that left the boards' past out against the rules themselves. It holds if the past does nothing but draw
 * a game in which a position has come back: the quickest win never returns to one, and a draw stays a draw. It does not
 * hold under a rule such as superko, or one by which a repetition loses.
 */
final class RepetitionCheck {
    private static final int GAMES = 3_000;
    private static final int LONGEST = 1_000;

    private RepetitionCheck() {}

    /** The first game has best play on both sides. The others mix it with random moves, and with moves that repeat. */
    static <B extends Board, M extends Move> boolean passes(
            GameGraph<B, M> graph, Rules<B, M> rules, B start, Allowance allowance) {
        Dice dice = new Dice(1);
        for (int game = 0; game < GAMES; game++) {
            Set<GameGraph.Vertex> seen = new HashSet<>();
            B board = start;
            for (int ply = 0; ply < LONGEST; ply++) {
                allowance.spend(allowance.positions());
                GameGraph.Vertex vertex = graph.find(board).orElse(null);
                Optional<Outcome> outcome = rules.outcome(board);
                if (vertex == null || !agrees(graph, vertex, !seen.add(vertex), board, outcome, rules)) {
                    return false;
                } else if (outcome.isPresent()) {
                    break;
                }
                board = game == 0 || dice.below(4) < game % 3
                        ? rules.play(board, graph.best(board))
                        : wander(board, graph, seen, rules, dice);
            }
        }
        return true;
    }

    private static <B extends Board> boolean agrees(
            GameGraph<B, ?> graph,
            GameGraph.Vertex vertex,
            boolean isBack,
            B board,
            Optional<Outcome> outcome,
            Rules<B, ?> rules) {
        if (outcome.isEmpty()) {
            return !vertex.isEnd() && rules.legalMoves(board).size() == vertex.moves;
        }
        int winner =
                outcome.get().winner().map(side -> rules.seatOf(board, side)).orElse(GameGraph.NOBODY);
        return vertex.isEnd() ? winner == graph.winner(vertex) : isBack && winner == GameGraph.NOBODY;
    }

    private static <B extends Board, M extends Move> B wander(
            B board, GameGraph<B, M> graph, Set<GameGraph.Vertex> seen, Rules<B, M> rules, Dice dice) {
        List<B> all = rules.legalMoves(board).stream()
                .map(move -> rules.play(board, move))
                .toList();
        List<B> back = all.stream()
                .filter(next -> graph.find(next).filter(seen::contains).isPresent())
                .toList();
        List<B> choices = back.isEmpty() || dice.below(2) == 0 ? all : back;
        return choices.get(dice.below(choices.size()));
    }
}
