package dev.plyboard.checkers.rules;

import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.grid.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * A step, or a whole capture.
 *
 * @param route the square that the piece leaves, then each square that it lands on
 * @param victims the squares of the pieces that it jumps, in order
 */
public record CheckersMove(List<Point> route, List<Point> victims) implements Move {
    public CheckersMove {
        route = List.copyOf(route);
        victims = List.copyOf(victims);
    }

    public static CheckersMove step(Point from, Point to) {
        return new CheckersMove(List.of(from, to), List.of());
    }

    /** A piece that has been picked up and has yet to jump. */
    static CheckersMove startingOn(Point from) {
        return new CheckersMove(List.of(from), List.of());
    }

    /** This move with one more jump. */
    CheckersMove jumping(Point victim, Point landing) {
        return new CheckersMove(plus(route, landing), plus(victims, victim));
    }

    public Point from() {
        return route.get(0);
    }

    public Point to() {
        return route.get(route.size() - 1);
    }

    List<Point> landings() {
        return route.subList(1, route.size());
    }

    public boolean isCapture() {
        return !victims.isEmpty();
    }

    public Effect effect() {
        return new Effect(from(), to(), Set.copyOf(victims));
    }

    /** What a move does to the board, whichever route it takes. */
    public record Effect(Point from, Point to, Set<Point> victims) {}

    @Override
    public List<Cell> path() {
        return List.copyOf(route);
    }

    private static List<Point> plus(List<Point> squares, Point last) {
        List<Point> longer = new ArrayList<>(squares);
        longer.add(last);
        return longer;
    }
}
