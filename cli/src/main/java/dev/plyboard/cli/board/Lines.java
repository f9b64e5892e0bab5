package dev.plyboard.cli.board;

import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View.Line;
import dev.plyboard.engine.scene.Scene;

/** What lies under the pieces: the view's lines, the goals, and the outlines of squares. */
record Lines(Scene scene, Manner manner, Scale scale) {
    void drawOn(Sheet sheet) {
        if (manner == Manner.LETTERS) {
            return;
        }
        int ink = Ground.of(scene).line();
        // In ASCII, a full grid reads better as dots alone.
        boolean implied = manner == Manner.PLAIN && isFullGrid();
        Strokes strokes = new Strokes();
        for (Line line : scene.view().lines()) {
            boolean level = scale.row(line.y1()) == scale.row(line.y2());
            boolean upright = scale.column(line.x1()) == scale.column(line.x2());
            if (line.owner().isPresent()) {
                Look look = scene.look(line.owner().get());
                String letter = String.valueOf(Character.toLowerCase(look.letter()));
                trace(sheet, line, manner == Manner.COLOUR ? stroke(line) : letter, Ink.nearest(look.rgb()));
            } else if (manner == Manner.COLOUR && level) {
                strokes.across(scale.row(line.y1()), scale.column(line.x1()), scale.column(line.x2()));
            } else if (manner == Manner.COLOUR && upright) {
                strokes.down(scale.column(line.x1()), scale.row(line.y1()), scale.row(line.y2()));
            } else if (!implied) {
                trace(sheet, line, stroke(line), ink);
            }
        }
        scene.view().places().stream()
                .filter(place -> scale.roomy() && place.shape() == Place.Shape.SQUARE)
                .forEach(square -> outline(strokes, square));
        strokes.drawOn(sheet, ink);
    }

    private void outline(Strokes strokes, Place square) {
        int west = scale.column(square.x()) - scale.columns() / 2;
        int east = west + scale.columns();
        int row = scale.row(square.y());
        strokes.across(row - 1, west, east);
        strokes.across(row + 1, west, east);
        strokes.down(west, row - 1, row + 1);
        strokes.down(east, row - 1, row + 1);
    }

    /** One character on each row of a line, or on each column of a level one. */
    private void trace(Sheet sheet, Line line, String character, int ink) {
        int column = scale.column(line.x1());
        int row = scale.row(line.y1());
        int across = scale.column(line.x2()) - column;
        int down = scale.row(line.y2()) - row;
        int steps = Math.max(1, Math.abs(down == 0 ? across : down));
        for (int step = 0; step <= steps; step++) {
            sheet.write(
                    column + Math.round((float) across * step / steps),
                    row + Math.round((float) down * step / steps),
                    character,
                    ink);
        }
    }

    private String stroke(Line line) {
        int across = scale.column(line.x2()) - scale.column(line.x1());
        int down = scale.row(line.y2()) - scale.row(line.y1());
        int slope = down == 0 ? 0 : across == 0 ? 1 : across * down > 0 ? 2 : 3;
        return (manner == Manner.COLOUR ? "━┃╲╱" : "-|\\/").substring(slope, slope + 1);
    }

    private boolean isFullGrid() {
        long columns = scene.view().places().stream().map(Place::x).distinct().count();
        long rows = scene.view().places().stream().map(Place::y).distinct().count();
        return columns * rows == scene.view().places().size();
    }
}
