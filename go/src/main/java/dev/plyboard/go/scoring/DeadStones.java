package dev.plyboard.go.scoring;

import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.go.rules.Group;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * Estimates which stones are dead by playing the position out many times. A group is dead if its points mostly end
 * in the opponent's hands. The dice are seeded, so a board always gets the same answer.
 */
final class DeadStones {
    private static final int PLAYOUTS_BETWEEN_LOOKS = 16;

    /** The playouts stop once every group is this far from an even chance, as on most finished boards it soon is. */
    private static final double STANDARD_ERRORS = 3.5;

    private DeadStones() {}

    /** Under the usual rules, whose two hard cases it knows. */
    static Set<Point> on(Grid<Side> grid) {
        Set<Point> dead = new HashSet<>(on(grid, new FastPlayouts(grid, Set.of())));
        if (!dead.isEmpty()) {
            // Stones that die only because the playouts throw them away are in seki.
            dead.retainAll(on(grid, new FastPlayouts(grid, dead)));
        }
        Set<Point> killed = BentFour.killedOn(grid, dead);
        killed.stream()
                .flatMap(stone -> grid.neighbours(stone).stream())
                .filter(dead::contains)
                .toList()
                .forEach(killer -> dead.removeAll(Group.at(killer, grid).stones()));
        dead.addAll(killed);
        return dead;
    }

    static Set<Point> on(Grid<Side> grid, OwnerSamples playouts) {
        List<Group> groups = List.copyOf(Group.allOn(grid));
        ToDoubleFunction<Group> losses = group -> shareLost(group, grid, playouts);
        for (int playout = 1; !groups.isEmpty() && playouts.mayPlayMore(); playout++) {
            playouts.playOne(Side.of((playout - 1) % 2));
            if (playout % PLAYOUTS_BETWEEN_LOOKS == 0) {
                // A share of n playouts has a standard error of at most 0.5 / sqrt(n).
                double doubt = STANDARD_ERRORS * 0.5 / Math.sqrt(playout);
                if (groups.stream().mapToDouble(losses).allMatch(share -> Math.abs(share - 0.5) > doubt)) {
                    break;
                }
            }
        }
        return groups.stream()
                .filter(group -> losses.applyAsDouble(group) > 0.5)
                .flatMap(group -> group.stones().stream())
                .collect(Collectors.toSet());
    }

    private static double shareLost(Group group, Grid<Side> grid, OwnerSamples playouts) {
        Side owner = grid.get(group.stones().iterator().next()).orElseThrow();
        return group.stones().stream()
                .mapToDouble(stone -> playouts.share(stone, owner.opponent()))
                .average()
                .orElseThrow();
    }
}
