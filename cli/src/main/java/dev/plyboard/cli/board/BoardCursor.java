package dev.plyboard.cli.board;

import dev.plyboard.api.Cell;
import dev.plyboard.api.view.Place;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The place that the arrow keys have reached, on a board of any geometry. */
public final class BoardCursor {
    private static final double SLACK = 0.01;

    /** How much more a step aside costs than one ahead: along a row or a line, and between rows that may be staggered. */
    private static final double STRAIGHT = 10;

    private static final double SLANTING = 1.5;

    private @Nullable Cell cell;

    /** The column that steps up and down keep to, so that they zigzag on a chequered board and do not drift. */
    private double column = Double.NaN;

    /** Where it stands among these places: at first in the middle. */
    public Optional<Place> among(List<Place> places) {
        double x = places.stream().mapToDouble(Place::x).average().orElse(0);
        double y = places.stream().mapToDouble(Place::y).average().orElse(0);
        return places.stream()
                .filter(place -> place.cell().equals(cell))
                .findFirst()
                .or(() -> places.stream()
                        .min(Comparator.comparingDouble(place -> Math.hypot(place.x() - x, place.y() - y))));
    }

    public boolean isPlaced() {
        return cell != null;
    }

    public void moveTo(Place place) {
        cell = place.cell();
        column = Double.NaN;
    }

    /** Goes to the nearest place in a direction, and says whether there is one. One of the two steps is 0. */
    public boolean step(List<Place> places, int right, int down) {
        Place from = among(places).orElse(null);
        if (from == null) {
            return false;
        }
        double kept = Double.isNaN(column) ? from.x() : column;
        boolean onLines = from.shape() == Place.Shape.CROSSING || from.shape() == Place.Shape.STAR;
        double aside = down == 0 || onLines ? STRAIGHT : SLANTING;
        ToDoubleFunction<Place> ahead = to -> (to.x() - from.x()) * right + (to.y() - from.y()) * down;
        ToDoubleFunction<Place> across = to -> down == 0 ? to.y() - from.y() : to.x() - from.x();
        Optional<Place> next = places.stream()
                .filter(to -> ahead.applyAsDouble(to) > SLACK)
                .min(Comparator.comparingDouble(
                        to -> Math.hypot(ahead.applyAsDouble(to), aside * across.applyAsDouble(to))
                                + SLACK * Math.abs(to.x() - kept)));
        next.ifPresent(to -> {
            moveTo(to);
            column = down == 0 ? Double.NaN : kept;
        });
        return next.isPresent();
    }
}
