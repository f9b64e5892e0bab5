package dev.plyboard.cli.board;

import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import dev.plyboard.api.view.View.Line;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Tells the lines that join every cell to each of its neighbours and to nothing else, as in Go, from those that show
 * which cells are joined, as in Nine Men's Morris. Only the second kind needs rows and columns between the cells.
 */
final class RegularLines {
    private static final double SLACK = 0.02;

    private RegularLines() {}

    /** A key for a spot. It is no record, whose first use as a key slows the start. */
    private static long near(double x, double y) {
        return Math.round(x / SLACK) * 1_000_003 + Math.round(y / SLACK);
    }

    static boolean hasAllLinesOf(View view) {
        Set<Long> middles = new HashSet<>();
        List<Line> lines = view.lines().stream()
                .filter(line -> line.owner().isEmpty() && !line.isDot())
                .toList();
        for (Line line : lines) {
            List<Place> along = cellsOn(line, view);
            if (along.isEmpty()) {
                return false;
            }
            for (int next = 1; next < along.size(); next++) {
                Place from = along.get(next - 1);
                Place to = along.get(next);
                if (Math.abs(Point2D.distance(to.x(), to.y(), from.x(), from.y()) - 1) > SLACK) {
                    return false;
                }
                middles.add(near((from.x() + to.x()) / 2, (from.y() + to.y()) / 2));
            }
        }
        return lines.isEmpty() || middles.size() == neighbouringPairs(view);
    }

    private static List<Place> cellsOn(Line line, View view) {
        Line2D segment = new Line2D.Double(line.x1(), line.y1(), line.x2(), line.y2());
        List<Place> along = new ArrayList<>();
        for (Place place : view.places()) {
            if (segment.ptSegDistSq(place.x(), place.y()) < SLACK * SLACK) {
                along.add(place);
            }
        }
        along.sort(Comparator.comparingDouble(place -> Point2D.distanceSq(place.x(), place.y(), line.x1(), line.y1())));
        return along;
    }

    /** Neighbours are one unit apart, at a multiple of 30 degrees among both squares and hexagons. */
    private static long neighbouringPairs(View view) {
        Set<Long> cells = new HashSet<>();
        for (Place place : view.places()) {
            cells.add(near(place.x(), place.y()));
        }
        long pairs = 0;
        for (int degrees = 0; degrees < 180; degrees += 30) {
            double dx = Math.cos(Math.toRadians(degrees));
            double dy = Math.sin(Math.toRadians(degrees));
            for (Place place : view.places()) {
                pairs += cells.contains(near(place.x() + dx, place.y() + dy)) ? 1 : 0;
            }
        }
        return pairs;
    }
}
