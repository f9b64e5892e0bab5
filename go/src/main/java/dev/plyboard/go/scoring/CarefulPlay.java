package dev.plyboard.go.scoring;

import dev.plyboard.api.cursor.Dice;
import dev.plyboard.go.cursor.Chains;
import dev.plyboard.go.cursor.FastBoard;

/**
 * Random players with just enough sense to leave a settled position as it is: they answer atari, keep their eyes, take
 * the vital point of a small eye space, and do not put their own groups in atari, which is what keeps a seki standing.
 */
final class CarefulPlay {
    private static final int MOVES_PER_POINT = 3;

    private final FastBoard board;
    private final Chains chains;
    private final Dice dice;
    private final SelfAtari selfAtari;
    private final Shape space;

    CarefulPlay(FastBoard board, Dice dice) {
        this.board = board;
        this.dice = dice;
        chains = board.chains();
        selfAtari = new SelfAtari(board);
        space = new Shape(board.lattice());
    }

    /** A third pass is awaited, since the first may only have been for want of a ko threat. */
    void playOut() {
        int last = FastBoard.PASS;
        for (int left = MOVES_PER_POINT * board.lattice().area(); left > 0 && board.passes() < 3; left--) {
            int move = last == FastBoard.PASS ? FastBoard.PASS : answer(last);
            last = move == FastBoard.PASS ? anywhere() : move;
            board.play(last);
        }
    }

    /** Saves a chain that the last move put in atari, captures the stone just played, or takes a vital point by it. */
    private int answer(int last) {
        for (int rest = chains.directions(last, board.toMove()); rest != 0; rest &= rest - 1) {
            int stone = chains.neighbour(last, rest);
            int liberty = chains.lastLiberty(stone);
            int rescue = liberty == 0 ? FastBoard.PASS : rescue(stone, liberty);
            if (rescue != FastBoard.PASS) {
                return rescue;
            }
        }
        int liberty = chains.lastLiberty(last);
        if (liberty != 0 && isSensible(liberty)) {
            return liberty;
        }
        for (int rest = chains.directions(last, Chains.EMPTY); rest != 0; rest &= rest - 1) {
            int vital = vitalPointNear(chains.neighbour(last, rest));
            if (vital != 0 && isSensible(vital)) {
                return vital;
            }
        }
        return FastBoard.PASS;
    }

    /** Captures an attacker if one is in atari, or else runs. */
    private int rescue(int first, int liberty) {
        int stone = first;
        do {
            for (int rest = chains.directions(stone, board.toMove() ^ 1); rest != 0; rest &= rest - 1) {
                int capture = chains.lastLiberty(chains.neighbour(stone, rest));
                if (capture != 0 && board.isLegal(capture)) {
                    return capture;
                }
            }
            stone = chains.next(stone);
        } while (stone != first);
        return board.isLegal(liberty) && !selfAtari.isAt(liberty) ? liberty : FastBoard.PASS;
    }

    private int anywhere() {
        int count = chains.emptyCount();
        int first = dice.below(count);
        for (int slot = first; slot < first + count; slot++) {
            int point = chains.emptyPoint(slot < count ? slot : slot - count);
            if (isSensible(point)) {
                int vital = vitalPointNear(point);
                return vital != 0 && isSensible(vital) ? vital : point;
            }
        }
        return FastBoard.PASS;
    }

    /** If an empty point lies in a small eye space of one side, the point that makes it two eyes or one; else 0. */
    private int vitalPointNear(int start) {
        space.clear();
        space.add(start);
        int black = 0;
        int white = 0;
        for (int i = 0; i < space.size(); i++) {
            int point = space.get(i);
            black |= chains.directions(point, 0);
            white |= chains.directions(point, 1);
            if ((black != 0 && white != 0) || space.size() > Shape.LARGEST_DEAD) {
                return 0;
            }
            for (int rest = chains.directions(point, Chains.EMPTY); rest != 0; rest &= rest - 1) {
                if (!space.contains(chains.neighbour(point, rest))) {
                    space.add(chains.neighbour(point, rest));
                }
            }
        }
        return space.size() < 3 ? 0 : space.vitalPoint();
    }

    private boolean isSensible(int point) {
        return !board.isEye(point, board.toMove()) && board.isLegal(point) && !selfAtari.isWastefulAt(point);
    }
}
