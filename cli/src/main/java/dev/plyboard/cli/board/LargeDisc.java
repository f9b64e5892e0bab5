package dev.plyboard.cli.board;

import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.engine.scene.Scene;

/** A piece on a dark square of two rows: a disc of blocks, with the square's number above and its kind below. */
record LargeDisc(Scene scene, PieceText pieces) {
    private static final int FACE = 2;

    /** Whether a place's text would fit on the disc. */
    static boolean fits(Place place) {
        int symbol = place.piece().map(piece -> 1 + piece.symbol().length()).orElse(0);
        return symbol + CharacterGrid.widthOf(place.text()) <= FACE;
    }

    /** The middle of a disc, whose colour is that of its ground. */
    static Box faceAt(Box centre) {
        return Box.sized(centre.left(), centre.top() - 1, FACE, 2);
    }

    /** The rest of a stack stands on the light square to its right. */
    void drawOn(CharacterGrid grid, Place place, Piece top, int column, int row) {
        int colour = pieces.ink(top);
        int ink = Ansi256.readableOn(scene.look(top.side()).rgb());
        grid.write(column - 1, row - 1, "▟  ▙", colour);
        grid.write(column - 1, row, "▜  ▛", colour);
        new Box(column, row - 1, column + FACE - 1, row).paintOn(grid, colour);
        grid.write(column, row - 1, place.caption(), ink);
        String emblem = pieces.emblem(top).replace("●", "");
        boolean doubled = scene.art(top).isPresent() && CharacterGrid.widthOf(emblem + place.text()) == 1;
        grid.write(column, row, (doubled ? emblem.repeat(FACE) : emblem) + place.text(), ink);
        ColouredText beneath = pieces.beneath(place.stack());
        beneath.writeOn(grid, column + FACE + 2, row);
        grid.reserve(column - 1, row - 1, FACE + 2);
        grid.reserve(column - 1, row, FACE + 3 + beneath.width());
    }
}
