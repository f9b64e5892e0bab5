package dev.plyboard.cli.board;

import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.Place.Shape;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.scene.Extent;
import java.util.Comparator;
import java.util.List;

/**
 * Where a view's units fall among a terminal's columns and rows. A character is about twice as tall as it is wide, so
 * two columns to a row keep squares square.
 *
 * @param columns to a unit
 * @param rows to a unit
 */
record Scale(Extent extent, int columns, double rows, Spacing spacing) {
    private static final double HEXAGON_ROW = Math.sqrt(3) / 2;
    private static final double SLACK = 1e-6;
    private static final int LARGEST_OUTLINED = 9;
    private static final int LARGEST_CHEQUERED = 12;
    private static final int MOST_DOUBLINGS = 3;

    /** What there is room for. */
    enum Spacing {
        /** The cells alone. */
        TIGHT,
        /** An outline for each square, or two rows for each dark one, which only a small board can afford. */
        ROOMY,
        /** A row and a column between neighbours, for lines, edges and labels. */
        APART
    }

    /** The smallest scale at which no two cells touch, given the columns that the widest content takes. */
    static Scale of(View view, BoardStyle style, int widest, boolean regularLines) {
        Scale scale = usual(view, style, widest, regularLines);
        for (int doubling = 0; doubling < MOST_DOUBLINGS && scale.crowds(view, widest); doubling++) {
            Spacing spacing = scale.isRoomy() ? Spacing.TIGHT : scale.spacing;
            scale = new Scale(scale.extent, 2 * scale.columns, 2 * scale.rows, spacing);
        }
        return scale;
    }

    private static Scale usual(View view, BoardStyle style, int widest, boolean regularLines) {
        Extent extent = Extent.of(view);
        boolean colour = style == BoardStyle.COLOUR;
        int caption = view.places().stream()
                .mapToInt(place -> CharacterGrid.widthOf(place.caption()))
                .max()
                .orElse(0);
        int columns = widest + 1;
        int rows = caption > 0 ? 2 : 1;
        if (style == BoardStyle.LETTERS) {
            return new Scale(extent, columns, 1, Spacing.TIGHT);
        } else if (has(view, Shape.DARK_SQUARE)) {
            int needed = columnsFor(widest + (caption > 0 ? caption + 3 : 2), view);
            return colour
                            && extent.side() <= LARGEST_CHEQUERED
                            && view.places().stream().allMatch(LargeDisc::fits)
                    ? new Scale(extent, Math.max(6, needed), 2, Spacing.ROOMY)
                    : new Scale(extent, Math.max(caption > 0 ? 4 : 3, needed), 1, Spacing.TIGHT);
        } else if (has(view, Shape.PIT)) {
            return new Scale(extent, Math.max(2, widest) + 5, rows, Spacing.TIGHT);
        }
        columns = Math.max(columns, caption + 1);
        double rowsApart = isStaggered(view) ? HEXAGON_ROW : 1;
        if (has(view, Shape.EDGE) || hasLabelsAmongCells(view, extent) || !regularLines) {
            int needed = columnsFor(Math.max(widest, caption) + 2, view);
            return new Scale(extent, Math.max(4, even(needed)), 2 / rowsApart, Spacing.APART);
        } else if (has(view, Shape.HEXAGON) || isStaggered(view)) {
            return new Scale(extent, even(columns), rows / HEXAGON_ROW, Spacing.TIGHT);
        } else if (colour && has(view, Shape.TILE)) {
            // Where every other square is no cell, large tiles leave room for stacks, so the board need not grow.
            boolean sparse = columnsFor(2, view) == 1 && extent.side() <= LARGEST_CHEQUERED;
            int width = sparse ? Math.max(5, columnsFor(columns + 1, view)) : columns + 1;
            return new Scale(extent, width, width > 3 ? 2 : rows, Spacing.TIGHT);
        } else if (colour && has(view, Shape.SQUARE) && extent.side() <= LARGEST_OUTLINED) {
            return new Scale(extent, Math.max(widest + 3, columns), 2, Spacing.ROOMY);
        }
        return new Scale(extent, columns, rows, Spacing.TIGHT);
    }

    boolean isRoomy() {
        return spacing == Spacing.ROOMY;
    }

    int column(double x) {
        return round(across(x));
    }

    int row(double y) {
        return round(down(y));
    }

    /** The column before rounding. */
    double across(double x) {
        return (x - extent.left()) * columns;
    }

    /** The row before rounding. */
    double down(double y) {
        return (y - extent.top()) * rows;
    }

    /** The characters that a place covers. Where they cannot be centred, its content stands left of centre and low. */
    Box box(Place place) {
        double width = place.ground().width() * columns;
        double height = place.ground().height() * rows;
        int column = column(place.x());
        int row = row(place.y());
        return new Box(
                column + (int) Math.floor(-width / 2 + SLACK) + 1,
                row + (int) Math.ceil(-height / 2 - SLACK),
                column + (int) Math.floor(width / 2 + SLACK),
                row + (int) Math.ceil(height / 2 - SLACK) - 1);
    }

    private boolean crowds(View view, int widest) {
        List<Place> cells = cells(view).stream()
                .sorted(Comparator.<Place>comparingInt(place -> row(place.y())).thenComparingDouble(Place::x))
                .toList();
        for (int next = 1; next < cells.size(); next++) {
            Place before = cells.get(next - 1);
            Place after = cells.get(next);
            if (row(before.y()) == row(after.y()) && column(after.x()) - column(before.x()) < widest) {
                return true;
            }
        }
        return false;
    }

    /** The columns to a unit that give each cell of a row so many. Only every other square may be a cell. */
    private static int columnsFor(int width, View view) {
        List<Place> cells = cells(view).stream()
                .sorted(Comparator.comparingDouble(Place::y).thenComparingDouble(Place::x))
                .toList();
        double nearest = 2;
        for (int next = 1; next < cells.size(); next++) {
            if (cells.get(next).y() == cells.get(next - 1).y()) {
                nearest = Math.min(
                        nearest, cells.get(next).x() - cells.get(next - 1).x());
            }
        }
        return (int) Math.ceil(width / Math.max(1, nearest) - SLACK);
    }

    /** Whether the rows lie as close as those of hexagons, whatever the shape of the cells. */
    private static boolean isStaggered(View view) {
        Extent extent = Extent.of(view);
        return extent.bottom() > extent.top()
                && cells(view).stream()
                        .allMatch(cell -> Math.abs(Math.IEEEremainder(cell.y() - extent.top(), HEXAGON_ROW)) < 0.01);
    }

    /** Whether a label stands between two rows of cells, as in a river. */
    private static boolean hasLabelsAmongCells(View view, Extent extent) {
        return view.labels().stream()
                .filter(label -> extent.beside(label.x()) == 0 && extent.beyond(label.y()) == 0)
                .anyMatch(label -> cells(view).stream().anyMatch(cell -> isBetweenRows(label, cell)));
    }

    private static boolean isBetweenRows(View.Label label, Place cell) {
        double apart = Math.abs(cell.y() - label.y());
        return Math.abs(cell.x() - label.x()) <= 0.5 && 0.25 < apart && apart < 0.75;
    }

    private static List<Place> cells(View view) {
        return view.places().stream()
                .filter(place -> place.shape() != Shape.TRAY && place.shape() != Shape.EDGE)
                .toList();
    }

    private static boolean has(View view, Shape shape) {
        for (Place place : view.places()) {
            if (place.shape() == shape) {
                return true;
            }
        }
        return false;
    }

    private static int even(int columns) {
        return columns + columns % 2;
    }

    /** Halves round up even after the error of a square root, so that a slanting edge stays straight. */
    private static int round(double value) {
        return (int) Math.round(value + SLACK);
    }
}
