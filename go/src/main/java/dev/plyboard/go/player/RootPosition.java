package dev.plyboard.go.player;

import dev.plyboard.api.Move;
import dev.plyboard.api.Pass;
import dev.plyboard.api.grid.Point;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.go.cursor.Chains;
import dev.plyboard.go.cursor.FastBoard;
import dev.plyboard.go.network.Planes;
import dev.plyboard.go.rules.Counting;
import dev.plyboard.go.rules.GoBoard;
import dev.plyboard.go.rules.GoRules;
import dev.plyboard.go.rules.Terms;

/**
 * The position that every simulation starts from, and how its games are counted.
 *
 * @param board it allows no suicide, which the player never considers
 * @param recent the latest moves, as {@link Planes#remember} packs them
 * @param allowance the points that White is given
 * @param countsAsItStands whether two passes end the game with every stone alive
 */
record RootPosition(FastBoard board, GoRules rules, long recent, double allowance, boolean countsAsItStands) {
    private static final double POINTS_PER_HANDICAP_STONE = 9;

    /** The part of the board that is covered when the handicap should be used up. */
    private static final double CAUGHT_UP = 0.55;

    static RootPosition at(Node<GoBoard, Move> node, GoRules rules) {
        Terms terms = rules.terms();
        FastBoard board = new FastBoard(node.board(), false);

        long recent = 0;
        for (Node<GoBoard, Move> past : node.path()) {
            recent = Planes.remember(
                    recent,
                    past.step().asMove().orElse(Pass.PASS) instanceof Point point
                            ? board.lattice().index(point)
                            : FastBoard.PASS);
        }
        double allowance = terms.allowance() + patience(board.chains(), terms);
        return new RootPosition(board, rules, recent, allowance, node.wasResumed() || !terms.liftsDeadStones());
    }

    int last() {
        return (char) recent;
    }

    /**
     * Imagined komi for a handicap game, which melts away as the board fills. Without it every move would look won for
     * Black and lost for White, so that Black would dawdle and White would gamble or resign.
     */
    private static double patience(Chains chains, Terms terms) {
        if (!terms.handicap().isTaken()) {
            return 0;
        }
        double area = terms.size().area();
        double lead = Math.min(POINTS_PER_HANDICAP_STONE * terms.handicap().stones(), area / 2);
        double covered = 1 - chains.emptyCount() / area;
        return lead * Math.max(0, 1 - covered / CAUGHT_UP);
    }

    /**
     * What to add to Black's lead in area at the end of a playout that begins here. Territory counting is area counting
     * in which each stone played costs a point. A playout fills the board far beyond the true end, so its stones are
     * free, but for the extra one that its first mover gets half of the time.
     */
    double adjustmentAt(FastBoard leaf) {
        if (rules.terms().counting() == Counting.AREA) {
            return -allowance;
        }
        int playedByBlack = leaf.chains().stoneCount(0) + leaf.capturedBy(1);
        int playedByWhite = leaf.chains().stoneCount(1) + leaf.capturedBy(0);
        double extra = leaf.passes() > 0 ? 0 : leaf.toMove() == 0 ? 0.5 : -0.5;
        return playedByWhite - playedByBlack - extra - allowance;
    }
}
