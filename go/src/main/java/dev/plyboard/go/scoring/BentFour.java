package dev.plyboard.go.scoring;

import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.go.rules.Group;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Bent four in the corner, which looks like a seki and is dead. The attacker has three stones inside, and may add the
 * fourth and start a ko whenever it likes: so last of all, when it has removed every ko threat. Japanese rules say so outright.
 *
 * <pre>
 *   O O . X
 *   O X X X
 *   . X O O
 *   X X O .
 * </pre>
 */
final class BentFour {
    private BentFour() {}

    /** The stones that such a shape kills, given those that are dead for other reasons. */
    static Set<Point> killedOn(Grid<Side> grid, Set<Point> dead) {
        return Stream.of(0, grid.width() - 1)
                .flatMap(x -> Stream.of(0, grid.height() - 1).map(y -> new Point(x, y)))
                .filter(corner -> !grid.isEmpty(corner))
                .flatMap(corner -> killedFrom(corner, grid, dead).stream())
                .collect(Collectors.toSet());
    }

    private static Set<Point> killedFrom(Point corner, Grid<Side> grid, Set<Point> dead) {
        Group inside = Group.at(corner, grid);
        Side attacker = grid.get(corner).orElseThrow();
        if (inside.stones().size() != 3
                || inside.liberties().size() != 2
                || inside.liberties().stream().noneMatch(fourth -> isBentFour(inside.stones(), fourth, corner))) {
            return Set.of();
        }
        Set<Point> space = Stream.concat(inside.stones().stream(), inside.liberties().stream())
                .collect(Collectors.toSet());
        List<Point> wall = space.stream()
                .flatMap(point -> grid.neighbours(point).stream())
                .filter(point -> !space.contains(point))
                .toList();
        if (!wall.stream().allMatch(point -> grid.holds(point, attacker.opponent()))) {
            return Set.of();
        }
        List<Group> defenders =
                wall.stream().map(point -> Group.at(point, grid)).distinct().toList();
        boolean hasNoOtherEye = defenders.stream()
                .flatMap(group -> group.liberties().stream())
                .filter(liberty -> !space.contains(liberty))
                .allMatch(liberty -> grid.neighbours(liberty).stream()
                        .anyMatch(point -> grid.holds(point, attacker) && !dead.contains(point)));
        boolean isShutIn = defenders.stream()
                .flatMap(group -> group.stones().stream())
                .flatMap(stone -> grid.neighbours(stone).stream())
                .noneMatch(point -> grid.holds(point, attacker) && dead.contains(point) && !space.contains(point));
        return hasNoOtherEye && isShutIn
                ? defenders.stream().flatMap(group -> group.stones().stream()).collect(Collectors.toSet())
                : Set.of();
    }

    /** The corner, two more along one edge, and one along the other. */
    private static boolean isBentFour(Set<Point> three, Point fourth, Point corner) {
        List<Point> four = Stream.concat(three.stream(), Stream.of(fourth)).toList();
        long alongRow = four.stream().filter(point -> point.y() == corner.y()).count();
        long alongColumn =
                four.stream().filter(point -> point.x() == corner.x()).count();
        return alongRow + alongColumn == 5 && Math.min(alongRow, alongColumn) == 2;
    }
}
