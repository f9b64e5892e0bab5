package dev.plyboard.gomoku.rules;

import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import java.util.AbstractList;
import java.util.List;
import java.util.Objects;

/** An unbroken line of one side's stones, as the list of its points. */
public final class Row extends AbstractList<Point> {
    private static final List<String> NUMBERS =
            List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine");

    private final Side owner;
    private final Point first;
    private final Axis axis;
    private final int size;

    private Row(Side owner, Point first, Axis axis, int size) {
        this.owner = owner;
        this.first = first;
        this.axis = axis;
        this.size = size;
    }

    /** The row in which a side's stone on a point lies, or would lie: that stone, and those behind and ahead of it. */
    public static Row through(Point point, Axis axis, Side owner, Grid<Side> grid) {
        int behind = grid.run(point, axis.backwards(), owner);
        int ahead = grid.run(point, axis.forwards(), owner);
        return new Row(owner, point.step(axis.forwards(), -behind), axis, behind + 1 + ahead);
    }

    public Side owner() {
        return owner;
    }

    public Axis axis() {
        return axis;
    }

    /** The two points just beyond the row. They may lie off the board. */
    public List<Point> ends() {
        return List.of(first.step(axis.forwards(), -1), first.step(axis.forwards(), size));
    }

    /** The row's stones but one. */
    public List<Point> without(Point stone) {
        return stream().filter(point -> !point.equals(stone)).toList();
    }

    /** "five in a row". */
    public String inWords() {
        return (size <= NUMBERS.size() ? NUMBERS.get(size - 1) : String.valueOf(size)) + " in a row";
    }

    @Override
    public int size() {
        return size;
    }

    @Override
    public Point get(int index) {
        return first.step(axis.forwards(), Objects.checkIndex(index, size));
    }
}
