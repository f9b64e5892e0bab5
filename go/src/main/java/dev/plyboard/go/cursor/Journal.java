package dev.plyboard.go.cursor;

import java.util.Arrays;

/** Plays moves on a board, and keeps what is needed to take them back: a few numbers, and the stones lifted. */
public final class Journal {
    private final FastBoard board;
    private final Chains chains;
    private final int[] chain;
    private int[] stack = new int[256];
    private int top;

    public Journal(FastBoard board) {
        this.board = board;
        chains = board.chains();
        chain = new int[board.lattice().area()];
    }

    boolean isEmpty() {
        return top == 0;
    }

    public void play(int move) {
        int turn = board.turn();
        int capturedByBlack = board.capturedBy(0);
        int capturedByWhite = board.capturedBy(1);
        int firstLifted = chains.emptyCount() - (move == FastBoard.PASS ? 0 : 1);
        board.play(move);
        for (int slot = firstLifted; slot < chains.emptyCount(); slot++) {
            push(chains.emptyPoint(slot));
        }
        push(chains.emptyCount() - firstLifted);
        push(move);
        push(capturedByWhite);
        push(capturedByBlack);
        push(turn);
    }

    public void undo() {
        if (isEmpty()) {
            throw new IllegalStateException("no move to take back");
        }
        board.restore(pop(), pop(), pop());
        int move = pop();
        boolean suicide = chains.colour(move) == Chains.EMPTY;
        if (move != FastBoard.PASS && !suicide) {
            remove(move);
        }
        int colour = suicide ? board.toMove() : board.toMove() ^ 1;
        for (int lifted = pop(); lifted > 0; lifted--) {
            int stone = pop();
            if (stone != move) {
                chains.add(stone, colour);
            }
        }
    }

    /** A chain may fall apart without the stone, so it is lifted whole and the rest put back. */
    private void remove(int stone) {
        int others = 0;
        for (int other = chains.next(stone); other != stone; other = chains.next(other)) {
            chain[others++] = other;
        }
        int colour = chains.colour(stone);
        chains.lift(stone);
        for (int i = 0; i < others; i++) {
            chains.add(chain[i], colour);
        }
    }

    private void push(int value) {
        if (top == stack.length) {
            stack = Arrays.copyOf(stack, 2 * top);
        }
        stack[top++] = value;
    }

    private int pop() {
        return stack[--top];
    }
}
