package dev.plyboard.cli.board;

import dev.plyboard.api.view.Die;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import dev.plyboard.api.view.View.Label;
import dev.plyboard.cli.console.Columns;
import dev.plyboard.engine.scene.Scene;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The dice that lie under all of a board's cells, drawn apart from it: with pips in colour, else as figures.
 *
 * @param slots the places of those dice, and the empty ones that are named like them
 * @param labels those beside the dice; or all, if there is no board
 */
record DiceRows(Scene scene, BoardStyle style, List<Place> slots, List<Label> labels) {
    /** The columns from one die to the next: large with pips, narrow with pips, and as a figure. */
    private static final int LARGE = 9;

    private static final int NARROW = 7;
    private static final int FIGURE = 4;

    /** The pips of each face, in three rows of three. */
    private static final List<String> FACES =
            List.of("    ●    ", "  ●   ●  ", "  ● ● ●  ", "● ●   ● ●", "● ● ● ● ●", "● ●● ●● ●");

    static DiceRows of(Scene scene, BoardStyle style) {
        View view = scene.view();
        OptionalDouble lowestCell = view.places().stream()
                .filter(place -> !isSlot(place) && place.shape() != Place.Shape.TRAY)
                .mapToDouble(Place::y)
                .max();
        List<Place> slots = view.places().stream()
                .filter(place -> isSlot(place) && place.y() > lowestCell.orElse(Double.NEGATIVE_INFINITY))
                .sorted(Comparator.comparingDouble(Place::x))
                .toList();
        if (style == BoardStyle.LETTERS
                || slots.stream().allMatch(slot -> slot.stack().isEmpty())
                || span(slots) * NARROW > Columns.SCREEN) {
            return new DiceRows(scene, style, List.of(), List.of());
        }
        List<Label> labels = view.labels().stream()
                .filter(label -> lowestCell.isEmpty() || slots.stream().anyMatch(slot -> slot.y() == label.y()))
                .toList();
        return new DiceRows(scene, style, slots, labels);
    }

    /** The scene without these dice and labels. */
    Scene rest() {
        View view = scene.view();
        View rest = new View(
                view.surface(),
                view.areas(),
                view.places().stream().filter(place -> !slots.contains(place)).toList(),
                view.lines(),
                view.labels().stream().filter(label -> !labels.contains(label)).toList(),
                view.counters(),
                view.meanings());
        return new Scene(rest, scene.sides(), scene.names(), scene.art());
    }

    /** Draws each row under all that the grid holds, and tells where each die lies. */
    void drawOn(CharacterGrid grid, BiConsumer<Place, Box> drawn) {
        if (hasPips() && !slots.isEmpty()) {
            grid.write(-1, grid.bottom() + 1, " ", Ansi256.NONE);
        }
        Stream.concat(slots.stream().map(Place::y), labels.stream().map(Label::y))
                .distinct()
                .sorted()
                .forEach(y -> {
                    List<Place> row =
                            slots.stream().filter(slot -> slot.y() == y).toList();
                    List<Label> words =
                            labels.stream().filter(label -> label.y() == y).toList();
                    if (row.isEmpty()) {
                        drawHeadings(words, grid);
                    } else {
                        drawRow(row, words, grid, drawn);
                    }
                });
    }

    private void drawHeadings(List<Label> headings, CharacterGrid grid) {
        int row = grid.bottom() + 1;
        int free = 0;
        for (Label label : headings) {
            int width = CharacterGrid.widthOf(label.text());
            int left = Math.max(free, columnOf(label.x()) + (stride() - 1 - width) / 2);
            grid.write(left, row, label.text(), BoardColours.of(scene).label());
            free = left + width + 1;
        }
    }

    private void drawRow(List<Place> row, List<Label> beside, CharacterGrid grid, BiConsumer<Place, Box> drawn) {
        List<Place> dice = row.stream().filter(slot -> !slot.stack().isEmpty()).toList();
        int top = grid.bottom() + 1;
        int free = 0;
        for (Place die : dice) {
            int left = Math.max(free, columnOf(die.x()));
            free = left + (hasPips() ? drawPips(die, grid, left, top) : drawFigure(die, grid, left, top));
            drawn.accept(die, Box.sized(left, top, free - left - (hasPips() ? 2 : 1), hasPips() ? 3 : 1));
        }
        int middle = hasPips() ? top + 1 : top;
        for (Place empty : row.stream().filter(slot -> slot.stack().isEmpty()).toList()) {
            MarkSymbol.standingIn(empty, style)
                    .ifPresent(mark -> mark.writeOn(grid, columnOf(empty.x()) + (stride() - 2) / 2, middle));
        }
        grid.write(
                Math.max(free, columnOf(row.get(row.size() - 1).x() + 1)),
                middle,
                wordsBeside(dice, beside),
                BoardColours.of(scene).label());
        if (hasPips()) {
            grid.write(0, grid.bottom() + 1, " ", Ansi256.NONE);
        }
    }

    /** Draws a die, with its place's own colour at its sides, and gives the columns that it takes. */
    private int drawPips(Place place, CharacterGrid grid, int left, int top) {
        Piece die = place.piece().orElseThrow();
        int rgb = scene.look(die.side()).rgb();
        int width = stride() - 2;
        place.ground()
                .colour()
                .ifPresent(own -> Box.sized(left - 1, top, stride(), 3).paintOn(grid, Ansi256.nearest(own)));
        Box.sized(left, top, width, 3).paintOn(grid, Ansi256.nearest(rgb));
        if (die.symbol().matches("[1-6]")) {
            String face = FACES.get(Integer.parseInt(die.symbol()) - 1);
            for (int pip = 0; pip < face.length(); pip++) {
                int column = left + 1 + pip % 3 * (width - 3) / 2;
                grid.write(column, top + pip / 3, face.substring(pip, pip + 1), Ansi256.readableOn(rgb));
            }
        } else {
            grid.write(left + (width - die.symbol().length()) / 2, top + 1, die.symbol(), Ansi256.readableOn(rgb));
        }
        MarkSymbol.on(place, style).ifPresent(mark -> {
            grid.write(left - 1, top + 1, mark.opening(), mark.ink());
            grid.write(left + width, top + 1, mark.closing(), mark.ink());
        });
        return stride();
    }

    private int drawFigure(Place place, CharacterGrid grid, int left, int row) {
        String figure = "[" + place.piece().orElseThrow().symbol() + "]";
        String marked = MarkSymbol.on(place, style)
                .map(mark -> mark.opening() + figure + mark.closing())
                .orElse(figure);
        grid.write(left, row, marked, Ansi256.BLACK);
        return marked.length() + 1;
    }

    /** The view's own words for a row; else, where no colour tells the sides' dice apart, whose these are. */
    private String wordsBeside(List<Place> dice, List<Label> beside) {
        String words = Stream.concat(
                        beside.stream().map(Label::text),
                        dice.stream().flatMap(die -> Stream.of(die.text(), die.caption())))
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" "));
        return words.isEmpty() && !hasPips() && ownersOf(slots).size() > 1 ? String.join(", ", ownersOf(dice)) : words;
    }

    private List<String> ownersOf(List<Place> places) {
        return places.stream()
                .flatMap(place -> place.stack().stream())
                .map(die -> scene.look(die.side()).name())
                .distinct()
                .toList();
    }

    private boolean hasPips() {
        return style == BoardStyle.COLOUR;
    }

    private int stride() {
        return !hasPips() ? FIGURE : span(slots) * LARGE > Columns.SCREEN ? NARROW : LARGE;
    }

    private int columnOf(double x) {
        return (int) Math.round((x - slots.get(0).x()) * stride());
    }

    private static double span(List<Place> slots) {
        return slots.get(slots.size() - 1).x() - slots.get(0).x() + 1;
    }

    private static boolean isSlot(Place place) {
        return place.stack().isEmpty()
                ? place.cell().toString().startsWith("die-")
                : place.stack().size() == 1 && Die.artOf(place.stack().get(0)).isPresent();
    }
}
