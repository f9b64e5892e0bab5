package dev.plyboard.go.playout;

import static dev.plyboard.go.cursor.FastBoard.PASS;
import static dev.plyboard.go.cursor.Lattice.ROW;

import dev.plyboard.api.cursor.Dice;
import dev.plyboard.api.cursor.MoveList;
import dev.plyboard.go.cursor.Chains;
import dev.plyboard.go.cursor.FastBoard;
import java.util.function.IntPredicate;

/**
 * Random players with enough sense to leave a settled position as it is. They answer the last move where it threatens
 * something, keep their eyes, and do not put their own groups in atari, which is what keeps a seki standing.
 */
public final class CarefulPlay {
    private static final int MOVES_PER_POINT = 3;
    private static final int[] EIGHT_WAYS = {-1, 1, -ROW, ROW, -ROW - 1, -ROW + 1, ROW - 1, ROW + 1};

    /** A rule that always held would make the same mistake in every playout, so these are followed so often in 100. */
    private static final int HEEDS_SHORTAGE = 80;

    private static final int HEEDS_PATTERNS = 90;

    private final FastBoard board;
    private final Chains chains;
    private final Dice dice;
    private final SelfAtari selfAtari;
    private final Fights fights;
    private final Nakade nakade;
    private final MoveList answers = new MoveList();
    private IntPredicate spared = point -> false;
    private int last;
    private int earlier;
    private int passes;
    private int movesLeft;

    /** Players for a board that allows no suicide. */
    public CarefulPlay(FastBoard board, Dice dice) {
        this.board = board;
        this.dice = dice;
        chains = board.chains();
        selfAtari = new SelfAtari(board);
        fights = new Fights(board);
        nakade = new Nakade(chains);
    }

    /** From now on no stone on these points is given up, not even in the hope of killing by it. */
    public void spare(IntPredicate points) {
        spared = points;
    }

    /** Plays to the end, from a position with no last move. */
    public void playOut() {
        begin(PASS, PASS);
        while (!isOver()) {
            play();
        }
    }

    /** Starts a playout, given the last move and the one before it. */
    public void begin(int lastMove, int earlierMove) {
        last = lastMove;
        earlier = earlierMove;
        passes = 0;
        movesLeft = MOVES_PER_POINT * board.lattice().area();
    }

    /** A third pass is awaited, since the first may only have been for want of a ko threat. */
    public boolean isOver() {
        return passes == 3 || movesLeft == 0;
    }

    /** Makes the next move, and tells which it was. */
    public int play() {
        int move = finds() ? answers.get(dice.below(answers.size())) : anywhere();
        board.play(move);
        earlier = last;
        last = move;
        passes = move == PASS ? passes + 1 : 0;
        movesLeft--;
        return move;
    }

    /** Lists the answers of the most urgent kind, and says whether there are any. */
    private boolean finds() {
        answers.clear();
        if (last != PASS) {
            // 1. Capture, or get out of atari.
            fights.answerAtari(last, answers);
            // 2. Take the vital point of an eye space.
            if (answers.size() == 0) {
                addVitalPoints();
            }
            // 3. Fight over chains with two liberties.
            if (answers.size() == 0 && dice.below(100) < HEEDS_SHORTAGE) {
                fights.answerShortage(last, answers);
            }
            // 4. Make shape next to the last move.
            if (answers.size() == 0 && dice.below(100) < HEEDS_PATTERNS) {
                addPatterns(last);
            }
        }
        // 5. Go on with what the mover's own last move began.
        if (answers.size() == 0 && earlier != PASS) {
            fights.followUp(earlier, answers);
            if (answers.size() == 0 && dice.below(100) < HEEDS_PATTERNS) {
                addPatterns(earlier);
            }
        }
        return answers.size() > 0;
    }

    private void addVitalPoints() {
        for (int rest = chains.directions(last, Chains.EMPTY); rest != 0; rest &= rest - 1) {
            int vital = nakade.vitalPointNear(chains.neighbour(last, rest));
            if (vital != 0 && isSensible(vital)) {
                answers.add(vital);
            }
        }
    }

    private void addPatterns(int centre) {
        for (int step : EIGHT_WAYS) {
            int point = centre + step;
            if (chains.colour(point) == Chains.EMPTY && LocalPatterns.isUrgent(chains, point) && isSafe(point)) {
                answers.add(point);
            }
        }
    }

    private int anywhere() {
        int count = chains.emptyCount();
        int first = dice.below(count);
        for (int slot = first; slot < first + count; slot++) {
            int point = chains.emptyPoint(slot < count ? slot : slot - count);
            if (!board.isEye(point, board.toMove()) && board.isLegal(point)) {
                int move = improve(point);
                if (move != PASS) {
                    return move;
                }
            }
        }
        return PASS;
    }

    /** A legal move, a better one close by, or a pass if it only throws stones away. */
    private int improve(int point) {
        if (selfAtari.isAt(point)) {
            int approach = selfAtari.libertyLeft();
            if (isSafe(approach)) {
                return approach;
            } else if (wastes(point)) {
                return PASS;
            }
        }
        if (selfAtari.squandersEyeAt(point)) {
            return PASS;
        }
        int vital = nakade.vitalPointNear(point);
        return vital != 0 && isSensible(vital) ? vital : point;
    }

    private boolean isSensible(int point) {
        return !board.isEye(point, board.toMove()) && board.isLegal(point) && !wastes(point);
    }

    private boolean wastes(int point) {
        for (int rest = chains.directions(point, board.toMove()); rest != 0; rest &= rest - 1) {
            if (spared.test(chains.neighbour(point, rest)) && selfAtari.isAt(point)) {
                return true;
            }
        }
        return selfAtari.isWastefulAt(point);
    }

    private boolean isSafe(int point) {
        return !board.isEye(point, board.toMove())
                && board.isLegal(point)
                && !selfAtari.isAt(point)
                && !selfAtari.squandersEyeAt(point);
    }
}
