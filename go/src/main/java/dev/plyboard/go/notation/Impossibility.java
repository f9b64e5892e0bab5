package dev.plyboard.go.notation;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.go.rules.GoBoard;
import dev.plyboard.go.rules.Group;
import java.util.List;

/** What no game of Go can lead to. */
final class Impossibility {
    private Impossibility() {}

    /** Throws a {@link BadInputException} that says why a board is impossible, if it is. */
    static void check(GoBoard board) {
        for (Group group : Group.allOn(board.grid())) {
            if (group.hasNoLiberty()) {
                throw impossible(
                        "the group on " + name(group.stones().iterator().next()) + " has no liberty");
            }
        }
        Point ko = board.ko().orElse(null);
        if (ko != null
                && (board.passes() > 0 || !isKo(ko, board.grid(), board.toMove().opponent()))) {
            throw impossible("the last move cannot have taken a ko on " + name(ko));
        } else if (board.handicapToPlace() > 0 && !mayBePlacingHandicap(board)) {
            throw impossible("Black cannot have " + board.handicapToPlace() + " handicap stones still to place");
        }
    }

    /** The taker surrounds the point, and just one of those groups is in atari: the lone stone that took it. */
    private static boolean isKo(Point ko, Grid<Side> grid, Side taker) {
        if (!grid.isEmpty(ko) || !grid.neighbours(ko).stream().allMatch(point -> grid.holds(point, taker))) {
            return false;
        }
        List<Group> inAtari = grid.neighbours(ko).stream()
                .map(stone -> Group.at(stone, grid))
                .filter(Group::isInAtari)
                .toList();
        return inAtari.size() == 1 && inAtari.get(0).stones().size() == 1;
    }

    private static boolean mayBePlacingHandicap(GoBoard board) {
        return board.toMove() == Side.BLACK
                && board.passes() == 0
                && board.grid().count(Side.WHITE) == 0
                && board.handicapToPlace() < board.grid().emptyPoints().size();
    }

    private static BadInputException impossible(String why) {
        return new BadInputException("the position is impossible: " + why);
    }

    private static String name(Point point) {
        return GoNotation.COORDINATES.name(point);
    }
}
