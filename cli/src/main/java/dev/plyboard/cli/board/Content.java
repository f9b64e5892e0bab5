package dev.plyboard.cli.board;

import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.text.PlainText;
import java.util.Optional;

/** The characters at the centre of a cell: its piece and text, else a mark's sign, else the look of an empty cell. */
record Content(String text, int ink) {
    /** Every cell grows to the widest text, so a record's long label is cut short. */
    private static final int LONGEST_TEXT = 5;

    static Content of(Place place, Scene scene, Manner manner) {
        String words = shorten(place.text());
        if (place.piece().isPresent()) {
            Piece piece = place.piece().get();
            Look look = scene.look(piece.side());
            boolean crown = manner == Manner.COLOUR && piece.symbol().equals(Piece.CROWN);
            String figure = crown ? "♛" : figure(look, manner) + shorten(piece.symbol());
            return new Content(figure + words, Ink.nearest(look.rgb()));
        } else if (!words.isEmpty()) {
            return new Content(words, Ink.BLACK);
        }
        Optional<Sign> sign = Sign.on(place, manner).filter(shown -> shown.standsIn(place));
        return sign.map(shown -> new Content(shown.alone(manner), shown.ink()))
                .orElseGet(() -> new Content(
                        empty(place.shape(), manner), Ground.of(scene).line()));
    }

    /** A plain piece of one side. */
    static String figure(Look look, Manner manner) {
        if (manner != Manner.COLOUR) {
            return String.valueOf(look.letter());
        }
        return switch (look.form()) {
            case DISC -> "●";
            case CROSS -> "X";
            case RING -> "O";
        };
    }

    int width() {
        return Math.max(1, Sheet.widthOf(text));
    }

    /** In colour, the lines and the ground show most empty cells. */
    private static String empty(Place.Shape shape, Manner manner) {
        if (manner != Manner.COLOUR) {
            return shape == Place.Shape.STAR ? "+" : ".";
        }
        return switch (shape) {
            case STAR -> "╋";
            case SQUARE, HEXAGON -> "·";
            case CROSSING, DARK_SQUARE, PIT -> "";
        };
    }

    private static String shorten(String text) {
        String safe = PlainText.line(text);
        return safe.substring(0, safe.offsetByCodePoints(0, Math.min(LONGEST_TEXT, Sheet.widthOf(safe))));
    }
}
