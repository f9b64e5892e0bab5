package dev.plyboard.engine.picture;

import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.Presentation;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What one picture shows: a scene, and a sentence beneath it. */
public record Slide(Scene scene, String caption) {
    /** A node, with the pieces that its latest moves placed showing those moves' numbers. */
    public static <B extends Board, M extends Move> Slide of(
            Node<B, M> node, Presentation<B, M> presentation, int numberedMoves) {
        Scene scene = Scene.of(node, presentation);
        Map<Cell, Integer> numbers = numbers(node, presentation, scene.view(), numberedMoves);
        View view = scene.view()
                .map(place -> numbers.containsKey(place.cell()) && isBare(place)
                        ? place.withText(numbers.get(place.cell()))
                        : place);
        return new Slide(Scene.of(view, presentation), caption(node, presentation));
    }

    /** A node, shaded by who is expected to own each cell. */
    public static <B extends Board, M extends Move> Slide estimateOf(Node<B, M> node, Presentation<B, M> presentation) {
        return new Slide(Scene.estimateOf(node, presentation), caption(node, presentation));
    }

    private static boolean isBare(Place place) {
        return place.piece()
                        .filter(piece -> piece.symbol().isEmpty() && piece.art().isEmpty())
                        .isPresent()
                && place.shape() != Place.Shape.EDGE
                && place.text().isEmpty()
                && Set.of(Mark.LAST_MOVE, Mark.WINNING).containsAll(place.marks());
    }

    private static <B extends Board, M extends Move> String caption(Node<B, M> node, Presentation<B, M> presentation) {
        Narrator<B, M> narrator = new Narrator<>(presentation);
        String move = node.moveText(presentation.notation())
                .map(text -> "Move " + node.ply() + ": " + text + ". ")
                .orElse("");
        return move
                + node.result()
                        .map(narrator::announce)
                        .orElseGet(() -> narrator.name(node.board().toMove()) + " to move");
    }

    /** Goes back until a set-up, or a move of pieces that were on the board, parts pieces from their numbers. */
    private static <B extends Board, M extends Move> Map<Cell, Integer> numbers(
            Node<B, M> last, Presentation<B, M> presentation, View view, int moves) {
        Set<Cell> cells = view.places().stream().map(Place::cell).collect(Collectors.toSet());
        Map<Cell, Integer> numbers = new HashMap<>();
        for (Node<B, M> node = last;
                node.parent().isPresent() && last.ply() - node.ply() < moves;
                node = node.parent().get()) {
            List<Cell> path = node.step().asMove().map(Move::path).orElse(List.of());
            if (path.size() > 1 || node.step() instanceof Step.SetUp) {
                break;
            }
            for (Cell cell : cells.containsAll(path) ? path : landed(node, presentation)) {
                numbers.putIfAbsent(cell, node.ply());
            }
        }
        return numbers;
    }

    private static <B extends Board, M extends Move> List<Cell> landed(
            Node<B, M> node, Presentation<B, M> presentation) {
        return Scene.of(node, presentation).view().places().stream()
                .filter(place -> place.marks().contains(Mark.LAST_MOVE))
                .map(Place::cell)
                .toList();
    }
}
