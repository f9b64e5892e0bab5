package dev.plyboard.go.playout;

import dev.plyboard.go.cursor.Chains;
import dev.plyboard.go.cursor.FastBoard;
import dev.plyboard.go.cursor.Journal;

/** Reads out chases in which every move of the attacker is an atari. It reads on a copy of the board. */
public final class Ladders {
    /** Enough to cross the largest board. A chain that is still running after so many steps has got away. */
    private static final int MOST_STEPS = 120;

    private final FastBoard original;
    private final FastBoard board;
    private final Chains chains;
    private final Journal journal;
    private final LibertyCounter liberties;
    private int stepsLeft;

    public Ladders(FastBoard original) {
        this.original = original;
        board = original.copy();
        chains = board.chains();
        journal = new Journal(board);
        liberties = new LibertyCounter(chains);
    }

    /** Whether the side to move loses its chain even if it runs to an empty point that leaves it two liberties. */
    boolean isCaughtAfter(int run) {
        begin();
        board.play(run);
        return catches(run);
    }

    /** Whether the side to move wins an opposing chain of two liberties by a legal atari. */
    public boolean catchesWith(int atari, int stone) {
        begin();
        board.play(atari);
        return !escapes(stone);
    }

    /** The same, whoever is to move, and for an atari that may not be legal. */
    public boolean wouldCatch(int atari, int stone) {
        beginWith(original.chains().colour(stone) ^ 1);
        if (!board.isLegal(atari)) {
            return false;
        }
        board.play(atari);
        return !escapes(stone);
    }

    /** Whether a legal atari of the side to move only drives a chain further along a ladder that does not work. */
    public boolean chasesInVain(int atari, int stone) {
        begin();
        board.play(atari);
        int exit = chains.lastLiberty(stone);
        return exit != 0 && liberties.after(exit, chains.colour(stone)) == 2 && escapes(stone);
    }

    /** Whether a chain in atari is lost even with the move. */
    public boolean isDoomed(int stone) {
        beginWith(original.chains().colour(stone));
        return !escapes(stone);
    }

    private void beginWith(int mover) {
        begin();
        if (board.toMove() != mover) {
            board.play(FastBoard.PASS);
        }
    }

    private void begin() {
        board.copyFrom(original);
        stepsLeft = MOST_STEPS;
    }

    private boolean catches(int stone) {
        if (!liberties.areTwo(stone)) {
            return chains.lastLiberty(stone) != 0;
        }
        int one = liberties.first();
        int other = liberties.second();
        return drives(stone, one, other) || drives(stone, other, one);
    }

    private boolean drives(int stone, int atari, int exit) {
        // The atari takes away one of the liberties that running would give.
        if (!board.isLegal(atari) || liberties.after(exit, chains.colour(stone)) == LibertyCounter.MANY) {
            return false;
        }
        journal.play(atari);
        boolean caught = !escapes(stone);
        journal.undo();
        return caught;
    }

    private boolean escapes(int stone) {
        int exit = chains.lastLiberty(stone);
        if (exit == 0 || --stepsLeft < 0 || Fights.counterCapture(board, stone) != FastBoard.PASS) {
            return true;
        } else if (!board.isLegal(exit)) {
            return false;
        }
        journal.play(exit);
        boolean caught = catches(stone);
        journal.undo();
        return !caught;
    }
}
