package dev.plyboard.gomoku.rules;

import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** An unbroken line of one side's stones, as the list of its points. */
public final class Row extends AbstractList<Point> {
    private final Point stone;
    private final Axis axis;
    private final Side owner;
    private final Grid<Side> grid;

    private Row(Point stone, Axis axis, Side owner, Grid<Side> grid) {
        this.stone = stone;
        this.axis = axis;
        this.owner = owner;
        this.grid = grid;
    }

    /** The row in which a side's stone on a point lies, or would lie: that stone, and those behind and ahead of it. */
    public static Row through(Point point, Axis axis, Side owner, Grid<Side> grid) {
        return new Row(point, axis, owner, grid);
    }

    public Side owner() {
        return owner;
    }

    public Axis axis() {
        return axis;
    }

    /** The two points just beyond the row. They may lie off the board. */
    public List<Point> ends() {
        Point first = first();
        return List.of(first.step(axis.forwards(), -1), first.step(axis.forwards(), size()));
    }

    /** The row's stones but one. */
    public List<Point> without(Point missing) {
        List<Point> stones = new ArrayList<>(this);
        stones.remove(missing);
        return stones;
    }

    @Override
    public int size() {
        return grid.lineLength(stone, axis.forwards(), owner);
    }

    @Override
    public Point get(int index) {
        return first().step(axis.forwards(), Objects.checkIndex(index, size()));
    }

    private Point first() {
        return stone.step(axis.forwards(), -grid.run(stone, axis.forwards().opposite(), owner));
    }
}
