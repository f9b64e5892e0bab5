package dev.plyboard.go.rules;

import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * By the Japanese rules, living stones that touch dame are in seki. The rules expect every other dame to be filled
 * before the count. Players seldom trouble to, so it is done for them here, and what neither dares to fill is seki.
 */
final class Seki {
    /** An eye with no more room than this can never be divided in two. */
    private static final int SMALL_EYE = 2;

    private Seki() {}

    /** The stones in seki and their eyes, on a board from which the dead stones have been lifted. */
    static Set<Point> pointsIn(Grid<Side> living, List<Region> regions, Set<Point> dead) {
        List<Region> left = regions.stream()
                .filter(region -> region.isDame() && !isOpen(region, living))
                .toList();
        Grid<Side> grid = living;
        // One filling may connect a group, and so make the next safe. Within a round the order does not matter.
        while (true) {
            Set<Point> dame = pointsOf(left);
            Grid<Side> worstForBlack = grid.with(dame, Side.WHITE);
            Grid<Side> worstForWhite = grid.with(dame, Side.BLACK);
            List<Region> unfilled = new ArrayList<>();
            for (Region region : left) {
                if (canFill(region, Side.BLACK, worstForBlack, dead)) {
                    grid = grid.with(region.points(), Side.BLACK);
                } else if (canFill(region, Side.WHITE, worstForWhite, dead)) {
                    grid = grid.with(region.points(), Side.WHITE);
                } else {
                    unfilled.add(region);
                }
            }
            if (unfilled.size() == left.size()) {
                return groupsAround(dame, grid);
            }
            left = unfilled;
        }
    }

    private static Set<Point> pointsOf(List<Region> regions) {
        return regions.stream().flatMap(region -> region.points().stream()).collect(Collectors.toSet());
    }

    /**
     * A side can fill dame if its group, after any connection that this forces, has more than one small eye left. Other
     * dame are no liberties to rely on, so on this grid the opponent has them.
     */
    private static boolean canFill(Region dame, Side side, Grid<Side> grid, Set<Point> dead) {
        Point stone = dame.points().iterator().next();
        Grid<Side> filled = grid.with(dame.points(), side);
        Group group = Group.at(stone, filled);
        while (group.isInAtari()) {
            filled = filled.with(group.liberties(), side);
            group = Group.at(stone, filled);
        }
        if (group.hasNoLiberty()) {
            return false;
        }
        Set<Point> eye = filled.flood(group.liberties().iterator().next(), filled::isEmpty);
        long room = eye.stream().filter(point -> !dead.contains(point)).count();
        return room > SMALL_EYE || !eye.containsAll(group.liberties());
    }

    /** Ground with a point that touches no stone is unfinished play, not the shared liberties of a seki. */
    private static boolean isOpen(Region dame, Grid<Side> grid) {
        return dame.points().stream()
                .anyMatch(point -> grid.neighbours(point).stream().allMatch(grid::isEmpty));
    }

    /** The groups that touch these liberties, with their eyes and the other groups around those eyes. */
    private static Set<Point> groupsAround(Set<Point> shared, Grid<Side> grid) {
        Set<Point> found = new HashSet<>();
        for (Point liberty : shared) {
            for (Point stone : grid.neighbours(liberty)) {
                if (!grid.isEmpty(stone) && !found.contains(stone)) {
                    Side opponent = grid.get(stone).orElseThrow().opponent();
                    found.addAll(grid.flood(stone, point -> !grid.holds(point, opponent) && !shared.contains(point)));
                }
            }
        }
        return found;
    }
}
