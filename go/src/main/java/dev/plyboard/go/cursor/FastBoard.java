package dev.plyboard.go.cursor;

import dev.plyboard.api.Prisoners;
import dev.plyboard.api.Side;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.go.rules.GoBoard;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * A mutable board that plays forwards under the simple ko rule. It is made for playouts: copy it, and play the copy out.
 * A move is a {@link Lattice} index or {@link #PASS}, and a colour is a {@link Side#index()}.
 */
public final class FastBoard {
    /** No point has this index, so it also stands for "no ko". */
    public static final int PASS = 0;

    private static final int SOUTH_AND_NORTH = 0b1100;

    private final Chains chains;
    private final boolean allowsSuicide;
    private final int[] captures = new int[2];
    private int toMove;
    private int ko;
    private int passes;
    private int handicapToPlace;

    public FastBoard(GoBoard board, boolean allowsSuicide) {
        this(new Lattice(board.grid()), allowsSuicide);
        for (Side side : List.of(Side.BLACK, Side.WHITE)) {
            board.grid().pointsOf(side).forEach(stone -> chains.add(lattice().index(stone), side.index()));
            captures[side.index()] = board.capturedBy(side);
        }
        toMove = board.toMove().index();
        ko = board.ko().map(lattice()::index).orElse(PASS);
        passes = board.passes();
        handicapToPlace = board.handicapToPlace();
    }

    private FastBoard(Lattice lattice, boolean allowsSuicide) {
        chains = new Chains(lattice);
        this.allowsSuicide = allowsSuicide;
    }

    public FastBoard copy() {
        FastBoard copy = new FastBoard(lattice(), allowsSuicide);
        copy.copyFrom(this);
        return copy;
    }

    /** Becomes equal to a board of the same size, without allocating. */
    public void copyFrom(FastBoard other) {
        chains.copyFrom(other.chains);
        captures[0] = other.captures[0];
        captures[1] = other.captures[1];
        toMove = other.toMove;
        ko = other.ko;
        passes = other.passes;
        handicapToPlace = other.handicapToPlace;
    }

    public Chains chains() {
        return chains;
    }

    public Lattice lattice() {
        return chains.lattice();
    }

    public int toMove() {
        return toMove;
    }

    public int ko() {
        return ko;
    }

    public int passes() {
        return passes;
    }

    public int capturedBy(int colour) {
        return captures[colour];
    }

    /** Whether the side to move may play on an empty point, superko aside. */
    public boolean isLegal(int point) {
        if (chains.directions(point, Chains.EMPTY) != 0) {
            return true;
        }
        int friends = chains.directions(point, toMove);
        int inAtari = chains.directionsInAtari(point);
        int reasons = (chains.directions(point, toMove ^ 1) & inAtari) | (allowsSuicide ? friends : friends & ~inAtari);
        return reasons != 0 && point != ko;
    }

    /** Whether an empty point is an eye of a colour, as {@link GoRandomPlay} defines one. */
    public boolean isEye(int point, int colour) {
        int opponent = colour ^ 1;
        if ((chains.directions(point, Chains.EMPTY) | chains.directions(point, opponent)) != 0) {
            return false;
        }
        int diagonals = (chains.directions(point - 1, opponent) & SOUTH_AND_NORTH)
                | (chains.directions(point + 1, opponent) & SOUTH_AND_NORTH) >> 2;
        int onEdge = (chains.directions(point, colour) - Chains.ALL_AROUND) >>> 31;
        return Integer.bitCount(diagonals) + onEdge < 2;
    }

    /** The first legal point from a random one on that is no own eye, or else a pass. Superko is ignored. */
    public int randomMove(Dice dice) {
        int count = chains.emptyCount();
        int slot = dice.below(count);
        for (int untried = count; untried > 0; untried--) {
            int point = chains.emptyPoint(slot);
            if (chains.directions(point, Chains.EMPTY) != 0 || (!isEye(point, toMove) && isLegal(point))) {
                return point;
            }
            slot = slot + 1 == count ? 0 : slot + 1;
        }
        return PASS;
    }

    /** Makes a legal move. */
    public void play(int move) {
        int mover = toMove;
        toMove = mover ^ 1;
        ko = PASS;
        if (move == PASS) {
            passes++;
            handicapToPlace = 0;
            return;
        }
        passes = 0;
        int smothered = chains.add(move, mover);
        if (smothered != 0) {
            capture(move, mover, smothered);
        } else if (allowsSuicide && chains.hasNoLiberty(move)) {
            captures[mover ^ 1] += chains.size(move);
            chains.lift(move);
        }
        if (handicapToPlace > 0 && --handicapToPlace > 0) {
            toMove = mover;
        }
    }

    private void capture(int move, int mover, int directions) {
        boolean enclosed = (chains.directions(move, Chains.EMPTY) | chains.directions(move, mover)) == 0;
        int before = chains.emptyCount();
        for (int rest = directions; rest != 0; rest &= rest - 1) {
            chains.lift(chains.neighbour(move, rest));
        }
        int taken = chains.emptyCount() - before;
        captures[mover] += taken;
        ko = enclosed && taken == 1 ? chains.emptyPoint(before) : PASS;
    }

    /** The hash that the stones would have after a legal move on a point. */
    public long hashAfter(int point) {
        int inAtari = chains.directionsInAtari(point);
        int friends = chains.directions(point, toMove);
        int captured = chains.directions(point, toMove ^ 1) & inAtari;
        boolean suicide = (captured | chains.directions(point, Chains.EMPTY) | (friends & ~inAtari)) == 0;
        return suicide
                ? chains.hash() ^ hashOfChains(point, friends)
                : chains.hash() ^ hashOfChains(point, captured) ^ lattice().key(point, toMove);
    }

    private long hashOfChains(int point, int directions) {
        long hash = 0;
        for (int rest = directions; rest != 0; rest &= rest - 1) {
            int first = chains.neighbour(point, rest);
            if (!touchesAgain(point, rest & (rest - 1), chains.head(first))) {
                int stone = first;
                do {
                    hash ^= lattice().key(stone, chains.colour(stone));
                    stone = chains.next(stone);
                } while (stone != first);
            }
        }
        return hash;
    }

    private boolean touchesAgain(int point, int directions, int head) {
        for (int rest = directions; rest != 0; rest &= rest - 1) {
            if (chains.head(chains.neighbour(point, rest)) == head) {
                return true;
            }
        }
        return false;
    }

    /** All but the stones and the captures, as {@code toPlace << 16 | ko << 4 | passes << 1 | toMove}. */
    int turn() {
        return handicapToPlace << 16 | ko << 4 | passes << 1 | toMove;
    }

    /** Goes back to an earlier {@link #turn} and earlier captures. */
    void restore(int turn, int capturedByBlack, int capturedByWhite) {
        handicapToPlace = turn >> 16;
        ko = turn >> 4 & 0xFFF;
        passes = turn >> 1 & 7;
        toMove = turn & 1;
        captures[0] = capturedByBlack;
        captures[1] = capturedByWhite;
    }

    /** This position for the readable rules, without its history. */
    public GoBoard toBoard() {
        Grid<Side> grid = lattice().emptyGrid();
        for (Side side : List.of(Side.BLACK, Side.WHITE)) {
            Predicate<Point> held = point -> chains.colour(lattice().index(point)) == side.index();
            grid = grid.with(grid.points().stream().filter(held).toList(), side);
        }
        return new GoBoard(
                grid,
                Side.of(toMove),
                ko == PASS ? Optional.empty() : Optional.of(lattice().point(ko)),
                passes,
                new Prisoners(captures[0], captures[1]),
                handicapToPlace,
                GoBoard.of(grid, Side.of(toMove)).past());
    }
}
