package dev.plyboard.cli.board;

import dev.plyboard.api.view.Die;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import dev.plyboard.api.view.View.Label;
import dev.plyboard.engine.scene.Scene;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The dice that lie under all of a board's cells. They are drawn apart from it: with pips in colour, else as figures. */
record DiceRows(Scene scene, BoardStyle style, List<Place> dice, List<Label> labels) {
    private static final int WIDTH = 7;

    /** The three rows of each face, from one to six. */
    private static final List<List<String>> FACES = List.of(
            List.of("     ", "  ●  ", "     "),
            List.of("    ●", "     ", "●    "),
            List.of("    ●", "  ●  ", "●    "),
            List.of("●   ●", "     ", "●   ●"),
            List.of("●   ●", "  ●  ", "●   ●"),
            List.of("●   ●", "●   ●", "●   ●"));

    static DiceRows of(Scene scene, BoardStyle style) {
        View view = scene.view();
        double lowestCell = view.places().stream()
                .filter(place -> !isDie(place) && place.shape() != Place.Shape.TRAY)
                .mapToDouble(Place::y)
                .max()
                .orElse(Double.NEGATIVE_INFINITY);
        List<Place> dice = view.places().stream()
                .filter(place -> isDie(place) && place.y() > lowestCell && style != BoardStyle.LETTERS)
                .sorted(Comparator.comparingDouble(Place::y).thenComparingDouble(Place::x))
                .toList();
        List<Label> labels = view.labels().stream()
                .filter(label -> dice.stream().anyMatch(die -> isBeside(label, die)))
                .toList();
        return new DiceRows(scene, style, dice, labels);
    }

    /** The scene without these dice, and without the labels beside them. */
    Scene rest() {
        View view = scene.view();
        View rest = new View(
                view.surface(),
                view.areas(),
                view.places().stream().filter(place -> !dice.contains(place)).toList(),
                view.lines(),
                view.labels().stream().filter(label -> !labels.contains(label)).toList(),
                view.counters());
        return new Scene(rest, scene.sides(), scene.names(), scene.art());
    }

    /** Draws each row under all that the grid holds. */
    void drawOn(CharacterGrid grid) {
        boolean large = style == BoardStyle.COLOUR;
        if (large && !dice.isEmpty()) {
            grid.write(-1, grid.bottom() + 1, " ", Ansi256.NONE);
        }
        for (double y : dice.stream().map(Place::y).distinct().toList()) {
            List<Place> row = dice.stream().filter(die -> die.y() == y).toList();
            int top = grid.bottom() + 1;
            int column = 0;
            for (Place die : row) {
                column += large ? drawLarge(die, grid, column, top) : drawFigure(die, grid, column, top);
            }
            grid.write(
                    column,
                    large ? top + 1 : top,
                    wordsBeside(row),
                    BoardColours.of(scene).label());
            if (large) {
                grid.write(0, grid.bottom() + 1, " ", Ansi256.NONE);
            }
        }
    }

    /** Draws a die, and gives the columns from it to the next. */
    private int drawLarge(Place place, CharacterGrid grid, int left, int top) {
        Piece die = place.piece().orElseThrow();
        int rgb = scene.look(die.side()).rgb();
        List<String> face = die.symbol().matches("[1-6]")
                ? FACES.get(Integer.parseInt(die.symbol()) - 1)
                : List.of("", " ".repeat(Math.max(0, WIDTH - 2 - die.symbol().length()) / 2) + die.symbol(), "");
        Box.sized(left, top, WIDTH, face.size()).paintOn(grid, Ansi256.nearest(rgb));
        for (int row = 0; row < face.size(); row++) {
            grid.write(left + 1, top + row, face.get(row), Ansi256.readableOn(rgb));
        }
        MarkSymbol.on(place, style).ifPresent(mark -> {
            grid.write(left - 1, top + 1, mark.opening(), mark.ink());
            grid.write(left + WIDTH, top + 1, mark.closing(), mark.ink());
        });
        return WIDTH + 2;
    }

    private int drawFigure(Place place, CharacterGrid grid, int left, int row) {
        String figure = "[" + place.piece().orElseThrow().symbol() + "]";
        String marked = MarkSymbol.on(place, style)
                .map(mark -> mark.opening() + figure + mark.closing())
                .orElse(figure);
        grid.write(left, row, marked, Ansi256.NONE);
        return marked.length() + 1;
    }

    /** The view's own words for a row; else, where several sides have dice, whose these are. */
    private String wordsBeside(List<Place> row) {
        String words = Stream.concat(
                        labels.stream()
                                .filter(label -> isBeside(label, row.get(0)))
                                .map(Label::text),
                        row.stream().flatMap(die -> Stream.of(die.text(), die.caption())))
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" "));
        return words.isEmpty() && ownersOf(dice).size() > 1 ? String.join(", ", ownersOf(row)) : words;
    }

    private List<String> ownersOf(List<Place> some) {
        return some.stream()
                .map(die -> scene.look(die.piece().orElseThrow().side()).name())
                .distinct()
                .toList();
    }

    private static boolean isDie(Place place) {
        return place.stack().size() == 1 && Die.artOf(place.stack().get(0)).isPresent();
    }

    private static boolean isBeside(Label label, Place die) {
        return Math.abs(label.y() - die.y()) < 0.25;
    }
}
