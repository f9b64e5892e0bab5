package dev.plyboard.go.rules;

import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.grid.Size;
import java.util.ArrayList;
import java.util.List;

/** The stones that the weaker player, who takes Black, has on the board before White's first move. */
public record Handicap(int stones, Placing placing) {

    /** How the stones get there. */
    public enum Placing {
        /** On the star points. */
        FIXED,
        /** Black plays them as that many moves in a row. */
        FREE,
        /** A record or a position supplies them, so none is placed here. */
        GIVEN
    }

    /** A handicap of one stone is just the first move. */
    public boolean isTaken() {
        return stones >= 2;
    }

    /** The largest handicap that a board has room for when placed this way. */
    public int mostOn(Size size) {
        if (placing != Placing.FIXED) {
            return size.area() - 1;
        }
        int shorter = Math.min(size.width(), size.height());
        boolean hasMiddle = size.width() % 2 == 1 && size.height() % 2 == 1;
        if (shorter < 7) {
            return 1;
        }
        return hasMiddle && shorter > 7 ? 9 : 4;
    }

    GoBoard setUp(Size size) {
        Grid<Side> empty = Grid.square(size.width(), size.height());
        return switch (isTaken() ? placing : Placing.GIVEN) {
            case FIXED -> GoBoard.of(empty.with(starPoints(size), Side.BLACK), Side.WHITE);
            case FREE -> GoBoard.of(empty, Side.BLACK, stones);
            case GIVEN -> GoBoard.of(empty, Side.BLACK);
        };
    }

    /** As the Go Text Protocol has it: the corners, then the sides in pairs, and an odd stone in the centre. */
    public List<Point> starPoints(Size size) {
        int inset = Math.min(size.width(), size.height()) < 13 ? 2 : 3;
        int right = size.width() - 1 - inset;
        int top = size.height() - 1 - inset;
        Point centre = new Point(size.width() / 2, size.height() / 2);
        List<Point> points = new ArrayList<>(List.of(
                new Point(inset, inset),
                new Point(right, top),
                new Point(inset, top),
                new Point(right, inset),
                new Point(inset, centre.y()),
                new Point(right, centre.y()),
                new Point(centre.x(), inset),
                new Point(centre.x(), top)));
        if (stones >= 5 && stones % 2 == 1) {
            points.add(0, centre);
        }
        return points.subList(0, stones);
    }
}
