package dev.plyboard.web.position;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Notation;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Side;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.web.json.SceneJson;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A node with its legal moves: all that the page needs to draw it and to take the next move. */
public record PositionJson(
        SceneJson scene,
        String text,
        Side toMove,
        @Nullable Boolean chanceTurn,
        int ply,
        List<MoveJson> moves,
        @Nullable List<List<String>> parts,
        List<String> lastPath,
        Optional<OutcomeJson> outcome) {

    public static <B extends Board, M extends Move> PositionJson of(Node<B, M> node) {
        return of(node, Scene.of(node), node.result());
    }

    /** The node under another scene and outcome, such as those of a count. */
    public static <B extends Board, M extends Move> PositionJson of(
            Node<B, M> node, Scene scene, Optional<Outcome> outcome) {
        Notation<B, M> notation = node.game().notation();
        return new PositionJson(
                SceneJson.of(scene),
                PositionText.write(node),
                node.board().toMove(),
                node.isChanceTurn() ? true : null,
                node.ply(),
                moves(node),
                BegunMove.firstParts(node),
                node.step().asMove().map(move -> pathOf(move, notation)).orElse(List.of()),
                outcome.map(end -> OutcomeJson.of(end, node.game())));
    }

    private static <B extends Board, M extends Move> List<MoveJson> moves(Node<B, M> node) {
        List<M> moves = node.allowedMoves();
        Multiset<List<Cell>> paths = HashMultiset.create(Lists.transform(moves, Move::path));
        return moves.stream()
                .map(move -> MoveJson.of(move, node, !move.path().isEmpty() && paths.count(move.path()) > 1))
                .toList();
    }

    /** The piece that a move leaves at the end of its path. */
    private static <B extends Board, M extends Move> @Nullable Piece pieceLeftBy(M move, Node<B, M> node) {
        Cell end = move.path().get(move.path().size() - 1);
        try {
            return node.game().view(node.game().rules().play(node.board(), move)).places().stream()
                    .filter(place -> place.cell().equals(end))
                    .findFirst()
                    .flatMap(Place::piece)
                    .orElse(null);
        } catch (RuntimeException broken) {
            // The fault is reported if the move is chosen. Until then the other moves can be played.
            return null;
        }
    }

    static List<String> pathOf(Move move, Notation<?, ?> notation) {
        return move.path().stream().map(notation::name).toList();
    }

    /** A move that shares its path with others has the piece that it leaves there, for the player to choose by. */
    public record MoveJson(
            String text, List<String> path, @Nullable Piece piece) {
        public static <B extends Board, M extends Move> MoveJson of(M move, Node<B, M> node, boolean sharesPath) {
            Notation<B, M> notation = node.game().notation();
            return new MoveJson(
                    notation.write(node.board(), move),
                    pathOf(move, notation),
                    sharesPath && !node.isPartial() ? pieceLeftBy(move, node) : null);
        }
    }

    /** The places and the scores are by side. A game with no result has no places. */
    public record OutcomeJson(String text, Optional<Side> winner, List<Integer> places, List<Double> scores) {
        static OutcomeJson of(Outcome end, Game<?, ?> game) {
            return new OutcomeJson(
                    new Narrator<>(game).announce(end),
                    end.winner(),
                    end.isVoid() ? List.of() : end.places(game.sides().size()),
                    end.scores());
        }
    }
}
