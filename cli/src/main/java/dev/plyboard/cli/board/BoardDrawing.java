package dev.plyboard.cli.board;

import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.Place.Shape;
import dev.plyboard.engine.scene.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One scene's board, drawn from the ground up. */
final class BoardDrawing {
    private final Scene scene;
    private final BoardStyle style;
    private final BoardColours ground;
    private final PieceText pieces;

    private final int widest;
    private final Scale scale;
    private final BoardLines lines;
    private final DiceRows dice;
    private final CharacterGrid grid = new CharacterGrid();

    /** The characters of each place that its mark encloses. */
    private final IdentityHashMap<Place, Box> contents = new IdentityHashMap<>();

    private final List<Footprint> footprints = new ArrayList<>();

    BoardDrawing(Scene whole, BoardStyle style) {
        this(whole, style, style);
    }

    /** A board in one style that takes as much room as one in another: in colour, it can be as small as in ASCII. */
    BoardDrawing(Scene whole, BoardStyle style, BoardStyle size) {
        dice = DiceRows.of(whole, size);
        scene = dice.rest();
        this.style = style;
        ground = BoardColours.of(scene);
        pieces = new PieceText(scene, style);

        widest = scene.view().places().stream()
                .filter(place -> !PieceRow.isOne(place) && place.ground().bar().isEmpty())
                .mapToInt(pieces::widthOn)
                .max()
                .orElse(1);
        boolean regularLines = RegularLines.hasAllLinesOf(scene.view());
        scale = Scale.of(scene.view(), size, widest, regularLines);
        lines = new BoardLines(scene, style, scale, regularLines);
    }

    CharacterGrid draw() {
        List<Place> places = scene.view().places().stream()
                .sorted(Comparator.comparingDouble(Place::x))
                .toList();
        List<Place> onBoard =
                places.stream().filter(place -> place.shape() != Shape.TRAY).toList();
        new Grounds(scene, style, scale, widest).drawOn(grid);
        lines.drawOn(grid);
        onBoard.stream().filter(BoardDrawing::isEdge).forEach(this::edge);
        lines.drawDotsOn(grid);
        onBoard.stream().filter(place -> !isEdge(place)).forEach(this::content);
        onBoard.forEach(this::caption);
        new Labels(scene.view(), style, scale, ground.label()).drawOn(grid);
        places.stream()
                .filter(place -> place.shape() == Shape.TRAY)
                .sorted(Comparator.comparingDouble(
                        tray -> Math.abs(tray.y() - scale.extent().top())))
                .forEach(this::content);
        dice.drawOn(grid, (die, box) -> footprints.add(new Footprint(die, box, box, Optional.of(box))));
        if (style == BoardStyle.COLOUR) {
            grid.fill(ground.board());
        }
        // Marks may use the margin, so that one on the edge does not widen the board.
        places.forEach(place -> MarkSymbol.on(place, style).ifPresent(symbol -> mark(place, symbol)));
        return grid;
    }

    /** Where each place has been drawn. */
    List<Footprint> footprints() {
        return Stream.concat(scene.view().places().stream().map(this::footprint), footprints.stream())
                .toList();
    }

    private Footprint footprint(Place place) {
        Box centre = Box.sized(scale.column(place.x()), scale.row(place.y()), 1, 1);
        Box content = contents.getOrDefault(place, centre);
        Box area = isEdge(place) || place.shape() == Shape.TRAY ? content : scale.box(place);
        if (isLarge(place)) {
            return new Footprint(place, area, area, place.piece().map(disc -> LargeDisc.faceAt(centre)));
        } else if (place.shape() == Shape.DARK_SQUARE) {
            // A small square's number stands before it, and may be clicked too.
            int number = content.left() - 1 - CharacterGrid.widthOf(place.caption());
            area = new Box(Math.min(number, area.left()), area.top(), area.right(), area.bottom());
        }
        return new Footprint(place, content, area, Optional.empty());
    }

    /** An empty edge shows nothing but its text or its mark. */
    private void edge(Place place) {
        Optional<Bar> bar = Bar.of(place, scale, style);
        if (bar.isPresent()) {
            bar.get().drawOn(grid, pieces.ink(place.piece().orElseThrow()));
            if (!bar.get().isDouble()) {
                contents.put(place, bar.get().marked());
            }
        } else if (!place.text().isEmpty() || !place.marks().isEmpty()) {
            write(place, pieces.on(place).orElse(ColouredText.EMPTY));
        }
    }

    private void content(Place place) {
        int column = scale.column(place.x());
        int row = scale.row(place.y());
        if (PieceRow.isOne(place)) {
            contents.put(place, new PieceRow(place, scene, style, pieces).drawOn(grid, scale));
            return;
        } else if (isLarge(place) && place.piece().isPresent()) {
            new LargeDisc(scene, pieces).drawOn(grid, place, place.piece().get(), column, row);
        } else {
            write(place, pieces.on(place).orElseGet(() -> lines.empty(place)));
        }
        if (isLarge(place)) {
            contents.put(place, new Box(column - 1, row, column + 2, row));
        }
    }

    private void write(Place place, ColouredText text) {
        int width = Math.max(1, text.width());
        int left = scale.column(place.x()) - (width - 1) / 2;
        int row = scale.row(place.y());
        text.writeOn(grid, left, row);
        grid.reserve(left, row, width);
        contents.put(place, new Box(left, row, left + width - 1, row));
    }

    /** A caption that would cover a cell is left out. */
    private void caption(Place place) {
        String caption = place.caption();
        if (caption.isEmpty() || style == BoardStyle.LETTERS || PieceRow.isOne(place)) {
            return;
        }
        int width = CharacterGrid.widthOf(caption);
        int column = scale.column(place.x());
        int row = scale.row(place.y());
        if (isLarge(place)) {
            row--;
        } else if (place.shape() == Shape.DARK_SQUARE) {
            column -= (pieces.widthOn(place) - 1) / 2 + 1 + width;
        } else {
            boolean above = row == 0 && scale.extent().bottom() > place.y();
            column -= (width - 1) / 2;
            row += above ? -1 : 1;
        }
        if (grid.isFree(column, row, width)) {
            grid.write(column, row, caption, ground.label());
            grid.reserve(column, row, width);
        }
    }

    /** Neighbours share the gap between them, so a run with one mark is enclosed as a whole: {@code [X X X]}. */
    private void mark(Place place, MarkSymbol symbol) {
        Box content = contents.get(place);
        if (content == null) {
            return;
        }
        int before = content.left() - 1;
        if (symbol.tint() != Ansi256.NONE && place.shape() != Shape.DARK_SQUARE) {
            new Box(before, content.top(), content.right() + 1, content.bottom()).paintOn(grid, symbol.tint());
        }
        for (int row = content.top(); row <= content.bottom() && !symbol.standsIn(place); row++) {
            boolean inRun = !symbol.opening().equals(symbol.closing())
                    && grid.characterAt(before, row).equals(symbol.closing());
            grid.write(before, row, inRun ? " " : symbol.opening(), symbol.ink());
            grid.write(content.right() + 1, row, symbol.closing(), symbol.ink());
        }
    }

    private static boolean isEdge(Place place) {
        return place.ground().bar().isPresent();
    }

    private boolean isLarge(Place place) {
        return scale.isRoomy() && place.shape() == Shape.DARK_SQUARE;
    }
}
