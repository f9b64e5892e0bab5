package dev.plyboard.go.notation;

import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.go.rules.GoBoard;
import dev.plyboard.go.rules.Group;
import java.util.List;
import java.util.Optional;

/** What no game of Go can lead to. */
final class Impossibility {
    private Impossibility() {}

    /** Why a board is impossible, if it is. */
    static Optional<String> of(GoBoard board) {
        return smotheredGroup(board).or(() -> falseKo(board)).or(() -> lateHandicap(board));
    }

    private static Optional<String> smotheredGroup(GoBoard board) {
        return Group.allOn(board.grid()).stream()
                .filter(Group::hasNoLiberty)
                .findFirst()
                .map(group -> "the group on " + name(group.stones().iterator().next()) + " has no liberty");
    }

    private static Optional<String> falseKo(GoBoard board) {
        return board.ko()
                .filter(ko -> board.passes() > 0
                        || !isKo(ko, board.grid(), board.toMove().opponent()))
                .map(ko -> "the last move cannot have taken a ko on " + name(ko));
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

    private static Optional<String> lateHandicap(GoBoard board) {
        boolean stillPlacing = board.toMove() == Side.BLACK
                && board.passes() == 0
                && board.grid().count(Side.WHITE) == 0
                && board.handicapToPlace() < board.grid().emptyPoints().size();
        return board.handicapToPlace() == 0 || stillPlacing
                ? Optional.empty()
                : Optional.of("Black cannot have " + board.handicapToPlace() + " handicap stones still to place");
    }

    private static String name(Point point) {
        return GoNotation.COORDINATES.name(point);
    }
}
