package dev.plyboard.cli.board;

import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.Place.Shape;
import dev.plyboard.api.view.View.Area;
import dev.plyboard.api.view.View.Spot;
import dev.plyboard.engine.scene.Scene;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.OptionalInt;

/** The colours under a board's lines and pieces: its areas, and then its cells. ASCII has only the pits. */
record Grounds(Scene scene, BoardStyle style, Scale scale, int widest) {
    private static final double SLACK = 0.05;

    void drawOn(CharacterGrid grid) {
        if (style == BoardStyle.COLOUR) {
            // Tiles fill their squares, so among them an area ends on the characters where a tile would.
            boolean tiled = scene.view().places().stream().anyMatch(place -> place.shape() == Shape.TILE);
            scene.view().areas().forEach(area -> paint(grid, area, !tiled));
        }
        int hollow = BoardColours.of(scene).hollow();
        scene.view().places().forEach(place -> paint(grid, place, hollow));
    }

    private void paint(CharacterGrid grid, Area area, boolean withBorder) {
        Path2D outline = new Path2D.Double();
        Spot first = area.corners().get(0);
        outline.moveTo(scale.across(first.x()), scale.down(first.y()));
        area.corners().forEach(corner -> outline.lineTo(scale.across(corner.x()), scale.down(corner.y())));
        outline.closePath();
        int colour = BoardColours.under(scene.sides(), area.rgb());
        Rectangle2D bounds = outline.getBounds2D();
        for (int row = (int) Math.floor(bounds.getMinY()); row <= Math.ceil(bounds.getMaxY()); row++) {
            for (int column = (int) Math.floor(bounds.getMinX()); column <= Math.ceil(bounds.getMaxX()); column++) {
                Rectangle2D middle = new Rectangle2D.Double(column - SLACK, row - SLACK, 2 * SLACK, 2 * SLACK);
                if (withBorder ? outline.intersects(middle) : outline.contains(column - SLACK, row + SLACK)) {
                    grid.paint(column, row, 1, colour);
                }
            }
        }
    }

    private void paint(CharacterGrid grid, Place place, int hollow) {
        Box box = box(place);
        OptionalInt own = place.ground().colour();
        if (style == BoardStyle.PLAIN && place.shape() == Shape.PIT) {
            grid.write(box.left(), box.top(), "\\" + "_".repeat(box.width() - 2) + "/", Ansi256.NONE);
        } else if (style != BoardStyle.COLOUR || place.shape() == Shape.EDGE || place.shape() == Shape.TRAY) {
            return;
        }
        boolean isHollow = place.shape() == Shape.PIT || place.shape() == Shape.DARK_SQUARE;
        int tint = MarkSymbol.on(place, style).map(MarkSymbol::tint).orElse(Ansi256.NONE);
        if (isHollow && tint != Ansi256.NONE) {
            box.paintOn(grid, tint);
        } else if (isHollow || own.isPresent()) {
            box.paintOn(grid, own.isPresent() ? BoardColours.under(scene.sides(), own.getAsInt()) : hollow);
        }
    }

    private Box box(Place place) {
        int width = switch (place.shape()) {
            case PIT -> Math.max(2, widest) + 4;
            case SQUARE -> scale.isRoomy() ? scale.columns() - 1 : 0;
            case CROSSING, STAR, HOLE -> widest;
            default -> 0;
        };
        return width == 0
                ? scale.box(place)
                : Box.sized(scale.column(place.x()) - (width - 1) / 2, scale.row(place.y()), width, 1);
    }
}
