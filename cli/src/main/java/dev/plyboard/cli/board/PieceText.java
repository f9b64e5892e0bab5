package dev.plyboard.cli.board;

import dev.plyboard.api.Side;
import dev.plyboard.api.view.Art;
import dev.plyboard.api.view.Die;
import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.engine.scene.Scene;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Pieces as characters: in colour the glyphs of their art, and in ASCII their letters. */
final class PieceText {
    /** In a stack, this many like pieces or more are written once, with their number. */
    private static final int SHORTEST_COUNTED = 3;

    /** Every cell grows to the widest text, so a record's long label is cut short. */
    private static final int LONGEST_TEXT = 5;

    private final Scene scene;
    private final BoardStyle style;

    /** Where many kinds each have art and a letter, as in chess, only the first side's letters are capitals. */
    private final boolean caseTellsSide;

    PieceText(Scene scene, BoardStyle style) {
        this.scene = scene;
        this.style = style;
        caseTellsSide = scene.sides().size() == 2
                && scene.art().size() > 2
                && scene.view().places().stream()
                        .flatMap(place -> place.stack().stream())
                        .allMatch(piece ->
                                scene.art(piece).isPresent() && piece.symbol().matches("[A-Za-z]"));
    }

    /** Three columns that stand for a side's pieces in the key. */
    String sample(Side side) {
        if (style != BoardStyle.COLOUR && caseTellsSide) {
            return side == Side.FIRST ? "A-Z" : "a-z";
        }
        return " " + plain(scene.look(side)) + " ";
    }

    /** The characters at the centre of a cell: its pieces and text, else a mark's symbol, else none. */
    Optional<ColouredText> on(Place place) {
        String words = shorten(place.text());
        if (place.piece().isPresent()) {
            Piece top = place.piece().get();
            return Optional.of(of(top).then(beneath(place.stack())).then(ColouredText.of(words, ink(top))));
        }
        return words.isEmpty()
                ? MarkSymbol.standingIn(place, style)
                : Optional.of(ColouredText.of(words, Ansi256.BLACK));
    }

    int widthOn(Place place) {
        return Math.max(1, on(place).map(ColouredText::width).orElse(1));
    }

    /** A die among the cells has no room for pips, and is its figure on its side's colour. */
    ColouredText of(Piece piece) {
        if (style == BoardStyle.COLOUR && Die.artOf(piece).isPresent()) {
            return ColouredText.of(
                    piece.symbol(), Ansi256.readableOn(scene.look(piece.side()).rgb()), ink(piece));
        }
        return ColouredText.of(figure(piece), ink(piece), ground(piece));
    }

    /** A piece among others of its side alone, which needs no letter for that side. */
    ColouredText ofKind(Piece piece) {
        boolean lettered = style != BoardStyle.COLOUR && !caseTellsSide;
        return lettered && !piece.symbol().isEmpty()
                ? ColouredText.of(TurnedGlyph.of(shorten(piece.symbol()), piece, style), ink(piece))
                : of(piece);
    }

    /** The pieces beneath the top of a stack, downwards, and smaller where they can be. */
    ColouredText beneath(List<Piece> stack) {
        ColouredText text = ColouredText.EMPTY;
        int level = stack.size() - 2;
        while (level >= 0) {
            Piece piece = stack.get(level);
            int like = 0;
            for (; level >= 0 && stack.get(level).equals(piece); level--) {
                like++;
            }
            String small = figure(piece).replace('●', '•');
            small = style == BoardStyle.COLOUR || caseTellsSide ? small : small.toLowerCase(Locale.ROOT);
            text = text.then(ColouredText.of(like < SHORTEST_COUNTED ? small.repeat(like) : small + like, ink(piece)));
        }
        return text;
    }

    /** What tells a piece's kind on a disc of its side's colour, or nothing for a plain piece. */
    String emblem(Piece piece) {
        return TurnedGlyph.of(glyph(piece).orElse(shorten(piece.symbol())), piece, style);
    }

    int ink(Piece piece) {
        return Ansi256.nearest(scene.look(piece.side()).rgb());
    }

    private String figure(Piece piece) {
        String symbol = shorten(piece.symbol());
        if (style == BoardStyle.COLOUR && glyph(piece).isPresent()) {
            return emblem(piece);
        } else if (caseTellsSide) {
            boolean capital = piece.side() == Side.FIRST;
            return TurnedGlyph.of(
                    capital ? symbol.toUpperCase(Locale.ROOT) : symbol.toLowerCase(Locale.ROOT), piece, style);
        }
        return plain(scene.look(piece.side())) + TurnedGlyph.of(symbol, piece, style);
    }

    private Optional<String> glyph(Piece piece) {
        return scene.art(piece).map(art -> shorten(art.glyph())).filter(glyph -> !glyph.isBlank());
    }

    /** Art that begins with a shape in a colour of its own, such as a wooden disc, keeps that behind its glyph. */
    private int ground(Piece piece) {
        Look look = scene.look(piece.side());
        return scene.art(piece)
                .flatMap(art -> art.layers().stream().findFirst())
                .map(layer -> layer instanceof Art.Fill fill ? fill.paint().on(look.rgb()) : look.rgb())
                .filter(rgb -> rgb != look.rgb())
                .map(rgb -> BoardColours.under(List.of(look), rgb))
                .orElse(Ansi256.NONE);
    }

    private String plain(Look look) {
        if (style != BoardStyle.COLOUR) {
            return String.valueOf(look.letter());
        }
        return switch (look.form()) {
            case DISC -> "●";
            case CROSS -> "X";
            case RING -> "O";
        };
    }

    private static String shorten(String text) {
        return CharacterGrid.characters(text).stream().limit(LONGEST_TEXT).collect(Collectors.joining());
    }
}
