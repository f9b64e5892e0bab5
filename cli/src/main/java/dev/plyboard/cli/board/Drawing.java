package dev.plyboard.cli.board;

import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.Place.Shape;
import dev.plyboard.engine.scene.Scene;
import java.util.Comparator;
import java.util.List;

/** One scene's board, drawn from the ground up. */
final class Drawing {
    private final Scene scene;
    private final Manner manner;
    private final Ground ground;
    private final int widest;
    private final Scale scale;
    private final Sheet sheet = new Sheet();

    Drawing(Scene scene, Manner manner) {
        this.scene = scene;
        this.manner = manner;
        ground = Ground.of(scene);
        widest = scene.view().places().stream()
                .mapToInt(place -> Content.of(place, scene, manner).width())
                .max()
                .orElse(1);
        scale = Scale.of(scene.view(), manner, widest);
    }

    Sheet draw() {
        List<Place> places = scene.view().places().stream()
                .sorted(Comparator.comparingDouble(Place::x))
                .toList();
        new Lines(scene, manner, scale).drawOn(sheet);
        places.forEach(this::hollow);
        places.forEach(this::content);
        new Labels(scene.view(), scale, ground.label()).drawOn(sheet);
        if (manner == Manner.COLOUR) {
            sheet.fill(ground.board());
        }
        // Marks may use the margin, so that one on the edge does not widen the board.
        places.forEach(place -> Sign.on(place, manner).ifPresent(sign -> mark(place, sign)));
        return sheet;
    }

    /** The ground of a dark square or a pit, tinted by its mark. */
    private void hollow(Place place) {
        int column = scale.column(place.x());
        int row = scale.row(place.y());
        int tint = Sign.on(place, manner).map(Sign::tint).orElse(Ink.NONE);
        int colour = tint == Ink.NONE ? ground.hollow() : tint;
        int pit = Math.max(2, widest) + 4;
        if (manner == Manner.PLAIN && place.shape() == Shape.PIT) {
            sheet.write(column - (pit - 1) / 2, row, "\\" + "_".repeat(pit - 2) + "/", Ink.NONE);
        } else if (manner != Manner.COLOUR) {
            return;
        } else if (place.shape() == Shape.PIT) {
            sheet.paint(column - (pit - 1) / 2, row, pit, colour);
        } else if (place.shape() == Shape.DARK_SQUARE) {
            for (int up = 0; up < (scale.roomy() ? 2 : 1); up++) {
                sheet.paint(column - (scale.columns() - 1) / 2, row - up, scale.columns(), colour);
            }
        }
    }

    private void content(Place place) {
        int column = scale.column(place.x());
        int row = scale.row(place.y());
        if (isLarge(place) && place.piece().isPresent()) {
            largePiece(place, place.piece().get(), column, row);
            return;
        }
        Content content = Content.of(place, scene, manner);
        boolean outlined = scale.roomy() && place.shape() == Shape.SQUARE;
        if (!(outlined && content.text().equals("·"))) {
            sheet.write(start(place, content), row, content.text(), content.ink());
        }
        caption(place, column, row);
    }

    /** A disc of blocks, with the square's number on its upper half and its symbol on the lower. */
    private void largePiece(Place place, Piece piece, int column, int row) {
        Look look = scene.look(piece.side());
        int colour = Ink.nearest(look.rgb());
        int ink = Ink.readableOn(look.rgb());
        sheet.write(column - 1, row - 1, "▟  ▙", colour);
        sheet.write(column - 1, row, "▜  ▛", colour);
        sheet.paint(column, row - 1, 2, colour);
        sheet.paint(column, row, 2, colour);
        sheet.write(column, row - 1, place.caption(), ink);
        sheet.write(column, row, piece.symbol().equals(Piece.CROWN) ? "♛♛" : piece.symbol() + place.text(), ink);
    }

    private void caption(Place place, int column, int row) {
        String caption = place.caption();
        if (caption.isEmpty() || manner == Manner.LETTERS) {
            return;
        }
        int width = Sheet.widthOf(caption);
        if (isLarge(place)) {
            sheet.write(column, row - 1, caption, ground.label());
        } else if (place.shape() == Shape.DARK_SQUARE) {
            sheet.write(column - 1 - width, row, caption, ground.label());
        } else {
            boolean above = row == 0 && scene.view().places().stream().anyMatch(other -> other.y() > place.y());
            sheet.write(column - (width - 1) / 2, above ? row - 1 : row + 1, caption, ground.label());
        }
    }

    /** Neighbours share the gap between them, so a run with one mark is enclosed as a whole: {@code [X X X]}. */
    private void mark(Place place, Sign sign) {
        int row = scale.row(place.y());
        Content content = Content.of(place, scene, manner);
        if (sign.tint() != Ink.NONE && place.shape() != Shape.DARK_SQUARE) {
            sheet.paint(start(place, content) - 1, row, content.width() + 2, sign.tint());
        }
        if (sign.standsIn(place)) {
            return;
        }
        int before = isLarge(place) ? scale.column(place.x()) - 2 : start(place, content) - 1;
        int after = isLarge(place) ? before + scale.columns() - 1 : before + content.width() + 1;
        boolean inRun = !sign.opening().equals(sign.closing())
                && Character.toString(sheet.characterAt(before, row)).equals(sign.closing());
        sheet.write(before, row, inRun ? " " : sign.opening(), sign.ink());
        sheet.write(after, row, sign.closing(), sign.ink());
    }

    private int start(Place place, Content content) {
        return scale.column(place.x()) - (content.width() - 1) / 2;
    }

    private boolean isLarge(Place place) {
        return scale.roomy() && place.shape() == Shape.DARK_SQUARE;
    }
}
