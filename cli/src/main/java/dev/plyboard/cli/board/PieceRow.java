package dev.plyboard.cli.board;

import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.Place.Shape;
import dev.plyboard.api.view.Place.Spread;
import dev.plyboard.engine.scene.Extent;
import dev.plyboard.engine.scene.Scene;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A tray, or any place whose pieces lie in a row from one of its ends. */
record PieceRow(Place place, Scene scene, BoardStyle style, PieceText pieces) {
    static boolean isOne(Place place) {
        return place.shape() == Shape.TRAY || place.ground().spread() != Spread.PILE;
    }

    /** Draws the row, and gives the characters for a mark to enclose. */
    Box drawOn(CharacterGrid grid, Scale scale) {
        Box whole = scale.box(place);
        List<ColouredText> items = items(whole);
        int widest = items.stream().mapToInt(ColouredText::width).max().orElse(1);
        Box box = isUpright()
                ? Box.sized(scale.column(place.x()), whole.top(), widest, Math.max(whole.height(), items.size()))
                : Box.sized(whole.left(), scale.row(place.y()), Math.max(whole.width(), length(items)), 1);
        if (place.shape() == Shape.TRAY) {
            box = clearOfTheBoard(box, grid, scale);
            rack(box, grid);
        }
        lay(items, box, grid);
        for (int row = box.top(); row <= box.bottom(); row++) {
            grid.reserve(box.left(), row, box.width());
        }
        return isUpright() && place.shape() != Shape.TRAY ? lastOf(items, box) : box;
    }

    /** Brackets all along a column would hide its pieces, so only the last has them. */
    private Box lastOf(List<ColouredText> items, Box box) {
        int level = Math.max(0, items.size() - 1);
        int row = place.ground().spread() == Spread.UP ? box.bottom() - level : box.top() + level;
        return Box.sized(box.left(), row, items.isEmpty() ? 1 : items.get(level).width(), 1);
    }

    /** Each piece, or where those do not fit, each kind with its number; then the place's text and caption. */
    private List<ColouredText> items(Box box) {
        boolean oneSide = place.shape() == Shape.TRAY
                && place.stack().stream().map(Piece::side).distinct().count() == 1;
        List<ColouredText> items = new ArrayList<>();
        place.stack().forEach(piece -> items.add(oneSide ? pieces.ofKind(piece) : pieces.of(piece)));
        if (isUpright() ? items.size() > box.height() : length(items) > box.width()) {
            List<ColouredText> all = List.copyOf(items);
            items.clear();
            for (ColouredText kind : all.stream().distinct().toList()) {
                int count = Collections.frequency(all, kind);
                items.add(kind.then(ColouredText.of(count == 1 ? "" : "" + count, Ansi256.BLACK)));
            }
        }
        for (String words : List.of(place.text(), place.caption())) {
            if (!words.isEmpty()) {
                items.add(ColouredText.of(words, Ansi256.BLACK));
            }
        }
        MarkSymbol.standingIn(place, style).ifPresent(items::add);
        return items;
    }

    /** A tray beside the board lies as near to it as the labels and other trays let it. */
    private Box clearOfTheBoard(Box box, CharacterGrid grid, Scale scale) {
        Extent extent = scale.extent();
        int down = extent.beyond(place.y());
        int across = down == 0 ? extent.beside(place.x()) : 0;
        int nearest = scale.row(Math.max(extent.top(), Math.min(extent.bottom(), place.y())));
        Box moved = down == 0 ? box : box.moved(0, nearest - scale.row(place.y()));
        while ((across != 0 || down != 0) && touches(moved, grid, across != 0 ? 2 : 0)) {
            moved = moved.moved(across, down);
        }
        return moved;
    }

    private static boolean touches(Box box, CharacterGrid grid, int margin) {
        return box.rows().anyMatch(row -> !grid.isUntouched(box.left() - margin, row, box.width() + 2 * margin));
    }

    private void rack(Box box, CharacterGrid grid) {
        if (style == BoardStyle.COLOUR) {
            int colour = place.ground().colour().isPresent()
                    ? BoardColours.under(scene.sides(), place.ground().colour().getAsInt())
                    : BoardColours.of(scene).hollow();
            box.paintOn(grid, colour);
        } else {
            box.rows().forEach(row -> grid.write(box.left(), row, "_".repeat(box.width()), Ansi256.NONE));
        }
    }

    private void lay(List<ColouredText> items, Box box, CharacterGrid grid) {
        int taken = 0;
        for (ColouredText item : items) {
            switch (place.ground().spread()) {
                case UP -> item.writeOn(grid, box.left(), box.bottom() - taken);
                case DOWN -> item.writeOn(grid, box.left(), box.top() + taken);
                case LEFT -> item.writeOn(grid, box.right() - taken - item.width() + 1, box.top());
                case RIGHT, PILE -> item.writeOn(grid, box.left() + taken, box.top());
            }
            taken += isUpright() ? 1 : item.width() + 1;
        }
    }

    private boolean isUpright() {
        return place.ground().spread() == Spread.UP || place.ground().spread() == Spread.DOWN;
    }

    private static int length(List<ColouredText> items) {
        return items.stream().mapToInt(item -> item.width() + 1).sum() - 1;
    }
}
