package dev.plyboard.web.position;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Stepwise;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Watchdog;
import dev.plyboard.web.http.Requests;
import dev.plyboard.web.json.SceneJson;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A move that is made part by part, as far as it has come: the cells that were clicked for each part. */
public record BegunMove(@Nullable List<@Nullable List<String>> parts) {
    /** The half-made board with the parts that may come next, and once there are none, the whole move. */
    public record Progress(
            SceneJson scene,
            List<List<String>> parts,
            @Nullable String move) {}

    /** The parts that a move may begin with, if moves are made in parts here. */
    static <B extends Board, M extends Move> @Nullable List<List<String>> firstParts(Node<B, M> node) {
        return stepwise(node)
                .map(stepwise ->
                        List.copyOf(byNames(stepwise.parts(node.board()), node).keySet()))
                .filter(first -> !first.isEmpty())
                .orElse(null);
    }

    /** Where the parts lead from a node, which stays as it is; or the refusal of the first that is not allowed. */
    public <B extends Board, M extends Move> Progress progressAt(Node<B, M> node) {
        Stepwise<B, M> stepwise =
                stepwise(node).orElseThrow(() -> new BadInputException("no move is made in parts here"));
        List<@Nullable List<String>> made = Requests.required(parts, "parts");
        return Watchdog.USUAL.guard(node.game(), () -> {
            B board = node.board();
            for (List<String> part : made) {
                board = after(board, Requests.required(part, "parts"), stepwise, node);
            }
            List<List<String>> next =
                    List.copyOf(byNames(stepwise.parts(board), node).keySet());
            String move = next.isEmpty() && !made.isEmpty() ? node.write(stepwise.moveOf(node.board(), board)) : null;
            return new Progress(SceneJson.of(Scene.of(node.game().view(board), node.game())), next, move);
        });
    }

    private static <B extends Board, M extends Move> B after(
            B board, List<String> clicks, Stepwise<B, M> stepwise, Node<B, M> node) {
        B next = byNames(stepwise.parts(board), node).get(clicks);
        if (next != null) {
            return next;
        }
        Map<String, Cell> targets = new HashMap<>();
        node.game()
                .view(board)
                .places()
                .forEach(place -> targets.put(node.game().notation().name(place.target()), place.target()));
        Optional<Violation> broken = targets.keySet().containsAll(clicks)
                ? stepwise.checkPart(board, clicks.stream().map(targets::get).toList())
                : Optional.empty();
        throw Attempt.refusal(broken.orElse(Violation.of("illegal", "that is no part of a legal move here")), node);
    }

    private static <B extends Board, M extends Move> Optional<Stepwise<B, M>> stepwise(Node<B, M> node) {
        Optional<Stepwise<B, M>> offered = node.game().capability(Stepwise.class);
        return offered.filter(any -> !node.isChanceTurn() && !node.legalMoves().isEmpty());
    }

    private static <B extends Board> Map<List<String>, B> byNames(Map<List<Cell>, B> parts, Node<B, ?> node) {
        Map<List<String>, B> named = new LinkedHashMap<>();
        parts.forEach((path, board) ->
                named.put(path.stream().map(node.game().notation()::name).toList(), board));
        return named;
    }
}
