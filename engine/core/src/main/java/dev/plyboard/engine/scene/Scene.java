package dev.plyboard.engine.scene;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Presentation;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.Forecast;
import dev.plyboard.api.capability.Scoring;
import dev.plyboard.api.view.Art;
import dev.plyboard.api.view.Die;
import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A view, with the looks of the sides and the names of the cells: all that a drawing needs.
 *
 * @param names what players call each cell
 */
public record Scene(View view, List<Look> sides, Function<Cell, String> names, Map<String, Art> art) {
    /** A scene whose pieces have no art. */
    public Scene(View view, List<Look> sides, Function<Cell, String> names) {
        this(view, sides, names, Map.of());
    }

    /** A view as it stands. */
    public static Scene of(View view, Presentation<?, ?> presentation) {
        Map<String, Art> art = new HashMap<>(presentation.art());
        for (Place place : view.places()) {
            for (Piece piece : place.stack()) {
                Die.artOf(piece).ifPresent(die -> art.putIfAbsent(piece.art(), die));
            }
        }
        return new Scene(view, presentation.sides(), presentation.notation()::name, art);
    }

    public static <B extends Board, M extends Move> Scene of(Node<B, M> node) {
        return of(node, node.game());
    }

    /** A node, with its last move and captures, the outcome and the marks and labels of its notes. */
    public static <B extends Board, M extends Move> Scene of(Node<B, M> node, Presentation<B, M> presentation) {
        View view = markLastMove(viewOf(node, presentation), node, presentation);
        view = view.withMark(Mark.WINNING, node.outcome().map(Outcome::cells).orElse(List.of()));
        for (Map.Entry<Mark, List<Cell>> marks : node.notes().marks().entrySet()) {
            view = view.withMark(marks.getKey(), marks.getValue());
        }
        Map<Cell, String> labels = node.notes().labels();
        return of(view.map(place -> place.withText(labels.getOrDefault(place.cell(), place.text()))), presentation);
    }

    /** A node, shaded by who is expected to own each cell, or a {@link BadInputException} if its game cannot tell. */
    public static <B extends Board, M extends Move> Scene estimateOf(Node<B, M> node, Presentation<B, M> presentation) {
        Forecast forecast =
                node.forecast().orElseThrow(() -> new BadInputException("this game has no score to estimate"));
        return of(node, presentation).withForecast(forecast);
    }

    /** The same scene, shaded by a forecast, with the expected lead as a counter. */
    public Scene withForecast(Forecast forecast) {
        Side leader = forecast.lead() >= 0 ? forecast.side() : forecast.side().opponent();
        String lead = Narrator.number(Math.round(Math.abs(forecast.lead()) * 10) / 10.0);
        return new Scene(forecast.shade(view, sides).withCounter(leader, "expected lead", lead), sides, names, art);
    }

    public Scene withMark(Mark mark, Collection<? extends Cell> cells) {
        return new Scene(view.withMark(mark, cells), sides, names, art);
    }

    /** The art that a piece names. One whose art is missing is drawn as a plain piece. */
    public Optional<Art> art(Piece piece) {
        return Optional.ofNullable(art.get(piece.art()));
    }

    public Look look(Side side) {
        return sides.get(side.index());
    }

    private static <B extends Board, M extends Move> View viewOf(Node<B, M> node, Presentation<B, M> presentation) {
        Optional<Scoring<B>> scoring = node.game().capability(Scoring.class);
        return node.beforeRemarks().step() instanceof Step.AgreedCount<M> count && scoring.isPresent()
                ? scoring.get().count(node.board(), count.dead()).view()
                : presentation.view(node.board());
    }

    /** After a roll, the move that players want pointed out is still the one before it. */
    private static <B extends Board, M extends Move> View markLastMove(
            View view, Node<B, M> node, Presentation<B, M> presentation) {
        Node<B, M> moved = node;
        while (moved.isRoll() && moved.step().asMove().orElseThrow().path().isEmpty()) {
            moved = moved.parent().orElseThrow();
        }
        Optional<M> move = moved.step().asMove();
        if (move.isEmpty() || moved.parent().isEmpty()) {
            return view;
        }
        B before = moved.parent().get().board();
        return LastMove.marked(presentation.view(before), view, move.get().path(), before.toMove());
    }
}
