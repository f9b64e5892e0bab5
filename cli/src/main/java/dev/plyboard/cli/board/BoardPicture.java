package dev.plyboard.cli.board;

import dev.plyboard.api.Cell;
import dev.plyboard.api.Side;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.Place;
import dev.plyboard.engine.scene.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** A scene as rows of a screen, which knows where each place lies. Columns and rows count from its top left corner. */
public final class BoardPicture {
    private static final int SAMPLE_COLUMNS = 3;

    /** A click may miss a place by so many columns, or by one row. */
    private static final int REACH = 2;

    private final Scene scene;
    private final BoardStyle style;
    private final CharacterGrid grid;
    private final List<AttributedString> rows;
    private final List<AttributedString> legend;
    private final List<Footprint> footprints;

    private BoardPicture(Scene scene, BoardStyle style, BoardStyle size) {
        this.scene = scene;
        this.style = style;
        BoardDrawing drawing = new BoardDrawing(scene, style, size);
        grid = drawing.draw();
        footprints = drawing.footprints();
        rows = grid.lines(style).stream()
                .map(line -> style == BoardStyle.COLOUR
                        ? line
                        : line + " ".repeat(grid.width() - CharacterGrid.widthOf(line)))
                .map(AttributedString::fromAnsi)
                .toList();
        legend = new Legend(scene, style)
                .draw().lines(style).stream()
                        .map(line -> AttributedString.fromAnsi(line.replaceFirst(" +(\033\\[0m)$", "$1")))
                        .toList();
    }

    /** The scene at its usual size if that fits, and else as small as it can be drawn. */
    public static BoardPicture of(Scene scene, boolean colourful, Predicate<BoardPicture> fits) {
        BoardStyle style = colourful ? BoardStyle.COLOUR : BoardStyle.PLAIN;
        BoardPicture usual = new BoardPicture(scene, style, style);
        return !colourful || fits.test(usual) ? usual : new BoardPicture(scene, style, BoardStyle.PLAIN);
    }

    public Scene scene() {
        return scene;
    }

    public int width() {
        return grid.width();
    }

    public int height() {
        return rows.size();
    }

    /** A side's piece on the board's ground. */
    public AttributedString sample(Side side) {
        return legend.get(side.index()).columnSubSequence(0, SAMPLE_COLUMNS);
    }

    /** The counters that belong to no side, and the key to the marks. */
    public List<AttributedString> key() {
        return legend.subList(scene.sides().size(), legend.size());
    }

    /** The board alone, to be printed. */
    public String text() {
        return String.join("\n", grid.lines(style));
    }

    public List<Place> places() {
        return footprints.stream().map(Footprint::place).toList();
    }

    /** The place that a click means. */
    public Optional<Place> placeAt(int column, int row) {
        int x = column + grid.left();
        int y = row + grid.top();
        return footprints.stream()
                .filter(print -> print.distanceTo(x, y) <= REACH)
                .min(Comparator.<Footprint>comparingInt(
                                print -> print.content().contains(x, y) ? -1 : print.distanceTo(x, y))
                        .thenComparingInt(print -> print.content().distanceTo(x, y))
                        .thenComparingInt(print ->
                                print.content().width() * print.content().height()))
                .map(Footprint::place);
    }

    public int columnOf(Cell cell) {
        return contentOf(cell)
                .map(box -> (box.left() + box.right()) / 2 - grid.left())
                .orElse(0);
    }

    public int rowOf(Cell cell) {
        return contentOf(cell).map(box -> box.bottom() - grid.top()).orElse(0);
    }

    /** The rows, with some cells pointed out. Of a cell's highlights the last shows. */
    public List<AttributedString> rows(Map<Highlight, Set<Cell>> highlights) {
        List<AttributedString> lit = new ArrayList<>(rows);
        for (Highlight highlight : Highlight.values()) {
            Set<Cell> cells = highlights.getOrDefault(highlight, Set.of());
            footprints.stream()
                    .filter(print -> cells.contains(print.place().cell()))
                    .filter(print -> highlight != Highlight.TARGET || !isPointedOut(print.place()))
                    .forEach(print -> light(lit, print, highlight));
        }
        return lit;
    }

    /** A hint or a refusal says more than that a cell may be picked. */
    private static boolean isPointedOut(Place place) {
        return place.marks().contains(Mark.FOCUS) || place.marks().contains(Mark.FAULT);
    }

    private void light(List<AttributedString> lit, Footprint print, Highlight highlight) {
        Place place = print.place();
        Box content = print.content();
        boolean bare = place.stack().isEmpty() && place.text().isEmpty();
        boolean colourful = style == BoardStyle.COLOUR;
        boolean large = content.height() > 1 && content.equals(print.area());
        boolean narrow = highlight == Highlight.TARGET && (bare || !colourful);
        Box box = narrow || (large && place.shape() == Place.Shape.DARK_SQUARE) ? content : content.widened();
        for (int y = Math.max(box.top(), grid.top()); y <= Math.min(box.bottom(), grid.bottom()); y++) {
            AttributedString row = lit.get(y - grid.top());
            AttributedStringBuilder changed = new AttributedStringBuilder();
            int x = grid.left();
            for (int index = 0; index < row.length(); index += Character.charCount(row.codePointAt(index))) {
                String character = Character.toString(row.codePointAt(index));
                AttributedStyle look = row.styleAt(index);
                if (box.contains(x, y) && !print.isFace(x, y)) {
                    look = highlight.over(look, colourful);
                }
                boolean middle = y == content.bottom() && x == Math.floorDiv(content.left() + content.right(), 2);
                int width = CharacterGrid.widthOf(character);
                if (highlight == Highlight.TARGET && bare && middle && width == 1) {
                    changed.append(colourful ? "•" : "o", colourful ? look.foreground(Ansi256.GREEN) : look);
                } else {
                    changed.append(character, look);
                }
                x += width;
            }
            lit.set(y - grid.top(), changed.toAttributedString());
        }
    }

    private Optional<Box> contentOf(Cell cell) {
        return footprints.stream()
                .filter(print -> print.place().cell().equals(cell))
                .findFirst()
                .map(Footprint::content);
    }
}
