package dev.plyboard.engine.scene;

import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.Place.Shape;
import dev.plyboard.api.view.View;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** The box around the centres of a view's places, without the trays beside them. */
public record Extent(double left, double top, double right, double bottom) {
    private static final double SLACK = 0.01;

    public static Extent of(View view) {
        List<Place> places = view.places().stream()
                .filter(place -> place.shape() != Shape.TRAY)
                .toList();
        DoubleSummaryStatistics xs = places.stream().mapToDouble(Place::x).summaryStatistics();
        DoubleSummaryStatistics ys = places.stream().mapToDouble(Place::y).summaryStatistics();
        return places.isEmpty()
                ? new Extent(0, 0, 0, 0)
                : new Extent(xs.getMin(), ys.getMin(), xs.getMax(), ys.getMax());
    }

    /** How many cells lie along the longer side. */
    public double side() {
        return Math.max(right - left, bottom - top) + 1;
    }

    /** -1 to the left of the box, 1 to its right, and else 0. */
    public int beside(double x) {
        return x < left - SLACK ? -1 : x > right + SLACK ? 1 : 0;
    }

    /** -1 above the box, 1 below it, and else 0. */
    public int beyond(double y) {
        return y < top - SLACK ? -1 : y > bottom + SLACK ? 1 : 0;
    }
}
