package dev.plyboard.api.view;

import dev.plyboard.api.Cell;
import dev.plyboard.api.view.View.Line;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * A cell as it is drawn. Neighbouring cells are one unit apart; x grows to the right and y downwards.
 *
 * <pre>{@code
 * Place.of(pit, 3, 0, Shape.PIT).withText("4");
 * Place.of(square, 2, 5, Shape.TILE).withColour(0x5B3A29).withSize(0.8, 0.8).withStack(column);
 * Place.edge(line, 0, 0, 1, 0).withPiece(Piece.of(drawer));
 * Place.tray(Cell.named("hand"), 4, 9.2, 9, 1).withStack(Collections.nCopies(walls, wall));
 * }</pre>
 *
 * @param x the centre
 * @param y the centre
 * @param stack its pieces, from the bottom up
 * @param text its content in words or figures, such as a count of seeds, or none
 * @param caption a small name beside the content, such as a square's number, or none
 * @param target the cell of a move's path that a click here stands for; usually the cell itself
 */
public record Place(
        Cell cell,
        double x,
        double y,
        Ground ground,
        List<Piece> stack,
        String text,
        String caption,
        Set<Mark> marks,
        Cell target) {
    public Place {
        stack = List.copyOf(stack);
        marks = marks.isEmpty() ? Set.of() : Collections.unmodifiableSet(EnumSet.copyOf(marks));
    }

    /** What the empty cell looks like, as in {@code Place.of(point, 0, 0, Shape.CROSSING)}. */
    public enum Shape {
        /** A square with an outline. */
        SQUARE,
        /** A dark square of a chequered board whose light squares are no cells, and are drawn as its background. */
        DARK_SQUARE,
        /** A point where the view's lines meet. */
        CROSSING,
        /** A crossing with a dot. */
        STAR,
        /** A hexagon standing on a corner. */
        HEXAGON,
        /** A round hollow. */
        PIT,
        /** A square with no outline, which shows only by its colour. */
        TILE,
        /** A small hole for a peg or a marble. */
        HOLE,
        /** A gap between cells or dots, whose piece is a bar; see {@link Place#edge} and {@link Place#wall}. */
        EDGE,
        /** A rack beside the board, for pieces that are out of play; see {@link Place#tray}. */
        TRAY
    }

    /** How a stack lies: piled up, or in a row from one end of its place, as in {@code point.withSpread(Spread.UP)}. */
    public enum Spread {
        PILE,
        RIGHT,
        LEFT,
        UP,
        DOWN
    }

    /**
     * The cell without its content, as set by {@code place.withSize(1, 5).withColour(0xB58863)} and their like.
     *
     * @param colour as {@code 0xRRGGBB}, or none for that of the shape
     * @param bar where the piece of an {@link Shape#EDGE} lies
     */
    public record Ground(
            Shape shape, double width, double height, OptionalInt colour, Spread spread, Optional<Line> bar) {
        public Ground {}
    }

    /** An empty cell, one unit wide and high. */
    public static Place of(Cell cell, double x, double y, Shape shape) {
        Ground ground = new Ground(shape, 1, 1, OptionalInt.empty(), Spread.PILE, Optional.empty());
        return new Place(cell, x, y, ground, List.of(), "", "", Set.of(), cell);
    }

    /** An edge between two spots, centred on its middle. Its piece is a bar in the side's colour, or in the place's. */
    public static Place edge(Cell cell, double x1, double y1, double x2, double y2) {
        return barred(cell, (x1 + x2) / 2, (y1 + y2) / 2, Line.of(x1, y1, x2, y2));
    }

    /**
     * An edge two cells long. It is centred, and clicked, on its first half, so that walls that would cross or overlap
     * each have a spot of their own.
     */
    public static Place wall(Cell cell, double x1, double y1, double x2, double y2) {
        return barred(cell, (3 * x1 + x2) / 4, (3 * y1 + y2) / 4, Line.of(x1, y1, x2, y2));
    }

    /** A tray, whose stack lies in a row along its longer side. A move may have its cell in its path, like any other. */
    public static Place tray(Cell cell, double x, double y, double width, double height) {
        return of(cell, x, y, Shape.TRAY)
                .withSize(width, height)
                .withSpread(width >= height ? Spread.RIGHT : Spread.DOWN);
    }

    public Shape shape() {
        return ground.shape;
    }

    /** The top piece. */
    public Optional<Piece> piece() {
        return stack.isEmpty() ? Optional.empty() : Optional.of(stack.get(stack.size() - 1));
    }

    public Place withPiece(Piece content) {
        return withStack(List.of(content));
    }

    /** The same place with these pieces, from the bottom up. */
    public Place withStack(List<Piece> pieces) {
        return new Place(cell, x, y, ground, pieces, text, caption, marks, target);
    }

    public Place withText(Object content) {
        return new Place(cell, x, y, ground, stack, content.toString(), caption, marks, target);
    }

    public Place withCaption(Object name) {
        return new Place(cell, x, y, ground, stack, text, name.toString(), marks, target);
    }

    public Place withShape(Shape other) {
        return on(new Ground(other, ground.width, ground.height, ground.colour, ground.spread, ground.bar));
    }

    /** The same place in another size. Its pieces shrink with the shorter side. */
    public Place withSize(double width, double height) {
        return on(new Ground(ground.shape, width, height, ground.colour, ground.spread, ground.bar));
    }

    /** The same place in a colour, as {@code 0xRRGGBB}. */
    public Place withColour(int rgb) {
        return on(
                new Ground(ground.shape, ground.width, ground.height, OptionalInt.of(rgb), ground.spread, ground.bar));
    }

    public Place withSpread(Spread other) {
        return on(new Ground(ground.shape, ground.width, ground.height, ground.colour, other, ground.bar));
    }

    public Place withTarget(Cell other) {
        return new Place(cell, x, y, ground, stack, text, caption, marks, other);
    }

    /** The same place with one more mark. */
    public Place withMark(Mark mark) {
        Set<Mark> more = EnumSet.of(mark);
        more.addAll(marks);
        return withMarks(more);
    }

    /** The same place with just these marks. */
    public Place withMarks(Set<Mark> others) {
        return new Place(cell, x, y, ground, stack, text, caption, others, target);
    }

    private Place on(Ground other) {
        return new Place(cell, x, y, other, stack, text, caption, marks, target);
    }

    private static Place barred(Cell cell, double x, double y, Line bar) {
        return of(cell, x, y, Shape.EDGE)
                .on(new Ground(Shape.EDGE, 0.4, 0.4, OptionalInt.empty(), Spread.PILE, Optional.of(bar)));
    }
}
