package dev.plyboard.gomoku.rules;

import dev.plyboard.api.grid.Direction;
import java.util.List;

/** One of the four lines through a point. */
public record Axis(String name, Direction forwards) {
    public static final Axis ACROSS = new Axis("across", Direction.EAST);
    public static final Axis DOWN = new Axis("down", Direction.SOUTH);
    public static final Axis RISING = new Axis("along the rising diagonal", Direction.NORTH_EAST);
    public static final Axis FALLING = new Axis("along the falling diagonal", Direction.SOUTH_EAST);

    public static final List<Axis> ALL = List.of(ACROSS, DOWN, RISING, FALLING);

    @Override
    public String toString() {
        return name;
    }
}
