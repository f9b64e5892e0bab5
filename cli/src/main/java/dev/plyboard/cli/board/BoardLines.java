package dev.plyboard.cli.board;

import dev.plyboard.api.Side;
import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.Place.Shape;
import dev.plyboard.api.view.View.Line;
import dev.plyboard.cli.board.Scale.Spacing;
import dev.plyboard.engine.scene.Extent;
import dev.plyboard.engine.scene.Scene;

/** What lies under the pieces: the view's lines and dots, the goals, the outlines of squares, and the empty cells. */
final class BoardLines {
    private final Scene scene;
    private final BoardStyle style;
    private final Scale scale;
    private final int ink;
    private final BoxLines boxLines = new BoxLines();

    /** In ASCII and among hexagons, lines that join all neighbours read better as dots alone. */
    private final boolean implied;

    BoardLines(Scene scene, BoardStyle style, Scale scale, boolean regularLines) {
        this.scene = scene;
        this.style = style;
        this.scale = scale;
        ink = BoardColours.of(scene).line();
        implied = scale.spacing() != Spacing.APART
                && (style == BoardStyle.PLAIN || scale.rows() != Math.rint(scale.rows()))
                && regularLines;
    }

    void drawOn(CharacterGrid grid) {
        if (style == BoardStyle.LETTERS) {
            return;
        }
        scene.view().lines().stream().filter(line -> !line.isDot()).forEach(line -> draw(grid, line));
        scene.view().places().stream().filter(this::isOutlined).forEach(this::outline);
        boxLines.drawOn(grid, style, ink);
    }

    void drawDotsOn(CharacterGrid grid) {
        for (Line dot : scene.view().lines()) {
            if (dot.isDot()) {
                int colour = dot.owner().map(this::inkOf).orElse(Ansi256.BLACK);
                grid.write(scale.column(dot.x1()), scale.row(dot.y1()), style == BoardStyle.COLOUR ? "•" : "+", colour);
            }
        }
    }

    /** What shows an empty cell, where the lines and the ground do not. */
    ColouredText empty(Place place) {
        boolean coloured = place.ground().colour().isPresent();
        if (style != BoardStyle.COLOUR) {
            boolean onLines =
                    scale.spacing() == Spacing.APART && !scene.view().lines().isEmpty();
            return ColouredText.of(
                    switch (place.shape()) {
                        case STAR -> "+";
                        case CROSSING -> onLines ? "+" : ".";
                        case TILE -> coloured || scale.spacing() != Spacing.APART ? "." : "";
                        default -> ".";
                    },
                    ink);
        }
        int column = scale.column(place.x());
        int row = scale.row(place.y());
        return ColouredText.of(
                switch (place.shape()) {
                    case STAR -> boxLines.heavyAt(column, row);
                    case CROSSING -> boxLines.showsPointAt(column, row) ? "" : "·";
                    case SQUARE, HEXAGON, HOLE -> isOutlined(place) ? "" : "·";
                    case DARK_SQUARE, PIT, TILE, EDGE, TRAY -> "";
                },
                ink);
    }

    private void draw(CharacterGrid grid, Line line) {
        Stroke stroke = Stroke.of(line, scale);
        if (line.owner().isPresent()) {
            Look look = scene.look(line.owner().get());
            String letter = String.valueOf(Character.toLowerCase(look.letter()));
            stroke.traceOn(
                    grid,
                    style == BoardStyle.COLOUR ? stroke.character("━┃╲╱") : letter,
                    inkOf(line.owner().get()));
        } else if (implied) {
            drawEndsBeyondTheBoard(grid, line, stroke);
        } else if (stroke.isUpright()) {
            boxLines.down(stroke.column1(), endRow(line.y1()), endRow(line.y2()));
        } else if (stroke.isLevel()) {
            boxLines.across(stroke.row1(), stroke.column1(), stroke.column2());
        } else {
            stroke.traceOn(grid, stroke.character(style == BoardStyle.COLOUR ? "─│╲╱" : Stroke.ASCII), ink);
        }
    }

    /** A line that runs off the board shows that it wraps round. */
    private void drawEndsBeyondTheBoard(CharacterGrid grid, Line line, Stroke stroke) {
        Extent extent = scale.extent();
        String level = style == BoardStyle.COLOUR ? "─" : "-";
        String upright = style == BoardStyle.COLOUR ? "│" : "|";
        for (double[] end : new double[][] {{line.x1(), line.y1()}, {line.x2(), line.y2()}}) {
            if (extent.beyond(end[1]) != 0 && stroke.isUpright()) {
                grid.write(stroke.column1(), endRow(end[1]), upright, ink);
            } else if (extent.beside(end[0]) != 0 && stroke.isLevel()) {
                grid.write(scale.column(end[0]), stroke.row1(), level, ink);
            }
        }
    }

    /** An end beyond the board gets a row of its own, however little beyond it is. */
    private int endRow(double y) {
        Extent extent = scale.extent();
        return switch (extent.beyond(y)) {
            case -1 -> Math.min(scale.row(y), -1);
            case 1 -> Math.max(scale.row(y), scale.row(extent.bottom()) + 1);
            default -> scale.row(y);
        };
    }

    private boolean isOutlined(Place place) {
        return place.shape() == Shape.SQUARE
                && style == BoardStyle.COLOUR
                && (scale.isRoomy() || (scale.spacing() == Spacing.APART && scale.rows() == 2));
    }

    private void outline(Place square) {
        int west = scale.column(square.x()) - scale.columns() / 2;
        int east = west + scale.columns();
        int row = scale.row(square.y());
        boxLines.across(row - 1, west, east);
        boxLines.across(row + 1, west, east);
        boxLines.down(west, row - 1, row + 1);
        boxLines.down(east, row - 1, row + 1);
    }

    private int inkOf(Side side) {
        return Ansi256.nearest(scene.look(side).rgb());
    }
}
