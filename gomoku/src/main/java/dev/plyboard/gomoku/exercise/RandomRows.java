package dev.plyboard.gomoku.exercise;

import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Direction;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.engine.exercise.Boards;
import dev.plyboard.gomoku.rules.Axis;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Boards with rows that win, or nearly: too short, too long, broken, in a corner, or round the edge. */
final class RandomRows {
    private RandomRows() {}

    /** The point holds a stone of the rows. */
    static Play next(RandomGenerator random) {
        Grid<Side> empty = Grid.square(random.nextInt(6, 10), random.nextInt(6, 10));
        Grid<Side> board = Boards.sprinkled(empty, random.nextDouble(0.4), random);
        Side side = Boards.anySide(random);
        List<Point> row = random.nextInt(4) == 0 ? inCorner(empty, random) : anywhere(empty, random);
        Point point = Boards.anyOf(row, random);
        board = board.with(row, side);
        if (random.nextInt(3) == 0) {
            Direction across = Boards.anyOf(Axis.ALL, random).forwards();
            board = board.with(
                    straight(point.step(across, -random.nextInt(5)), across, random.nextInt(5, 8), empty), side);
        }
        if (random.nextInt(5) == 0) {
            Point gap = Boards.anyOf(row, random);
            board = random.nextBoolean() ? board.without(gap) : board.with(gap, side.opponent());
        }
        return new Play(board.with(point, side), point);
    }

    /** A diagonal of five or six that cuts off a corner. */
    private static List<Point> inCorner(Grid<Side> board, RandomGenerator random) {
        int length = random.nextInt(5, 7);
        Direction inwards = Boards.anyOf(Direction.DIAGONAL, random);
        int x = inwards.dx() > 0 ? 0 : board.width() - 1;
        int y = inwards.dy() > 0 ? length - 1 : board.height() - length;
        return straight(new Point(x, y), new Direction(inwards.dx(), -inwards.dy()), length, board);
    }

    private static List<Point> anywhere(Grid<Side> board, RandomGenerator random) {
        int length = Boards.anyOf(List.of(4, 5, 5, 5, 5, 6, 7), random);
        boolean wraps = random.nextBoolean();
        Direction line = (wraps && random.nextBoolean() ? Axis.ACROSS : Boards.anyOf(Axis.ALL, random)).forwards();
        // Past the right edge, a row goes on at the left: level, or a row up or down, as in an array of all points.
        int shift = random.nextInt(-1, 2);
        while (true) {
            Point start = Boards.anyOf(board.points(), random);
            List<Point> row = straight(start, line, length, board);
            if (row.size() >= Math.min(length, 6)) {
                return row;
            } else if (wraps) {
                return IntStream.range(0, length)
                        .mapToObj(steps -> start.step(line, steps))
                        .map(point -> new Point(
                                point.x() % board.width(),
                                Math.floorMod(point.y() + shift * (point.x() / board.width()), board.height())))
                        .toList();
            }
        }
    }

    private static List<Point> straight(Point start, Direction line, int length, Grid<Side> board) {
        return IntStream.range(0, length)
                .mapToObj(steps -> start.step(line, steps))
                .filter(board::contains)
                .toList();
    }
}
