package dev.plyboard.engine.solver;

import dev.plyboard.engine.search.Proof;
import java.util.Arrays;

/**
 * Retrograde analysis of numbered positions: results spread back from the ends of the game, nearest first. Where none
 * arrives, neither seat can force a win, and that is a draw. Values are those of the seat to move in each position.
 */
public final class Retrograde {

    private static final int NONE = -1;
    private static final int FIRST_ROOM = 64;

    /** By position: 0 while it is undecided, else one more than the plies to the end, and negative if it is lost. */
    private int[] values = new int[FIRST_ROOM];

    private int[] movesNotLost = new int[FIRST_ROOM];

    /** The moves into a position form a chain. This is where each starts, plus one. */
    private int[] latestMoveInto = new int[FIRST_ROOM];

    /** By move: twice the position that it leaves, plus one if the turn passes. */
    private int[] origins = new int[FIRST_ROOM];

    private int[] earlierMove = new int[FIRST_ROOM];
    private int moves;

    /** Notes that the game is over in a position, and has a winner. */
    public void addEnd(int position, boolean isWon) {
        makeRoomFor(position);
        values[position] = isWon ? 1 : -1;
    }

    public void addMove(int from, int to, boolean turnPasses) {
        makeRoomFor(Math.max(from, to));
        if (moves == origins.length) {
            origins = Arrays.copyOf(origins, moves + moves / 2);
            earlierMove = Arrays.copyOf(earlierMove, origins.length);
        }
        origins[moves] = 2 * from + (turnPasses ? 1 : 0);
        earlierMove[moves] = latestMoveInto[to] - 1;
        latestMoveInto[to] = ++moves;
        movesNotLost[from]++;
    }

    /** A position is won once one move wins, and lost once every move loses. Call it once, after all has been added. */
    public void solve() {
        int[] queue = new int[values.length];
        int decided = 0;
        for (int position = 0; position < values.length; position++) {
            if (values[position] != 0) {
                queue[decided++] = position;
            }
        }
        for (int spread = 0; spread < decided; spread++) {
            int value = values[queue[spread]];
            for (int move = latestMoveInto[queue[spread]] - 1; move != NONE; move = earlierMove[move]) {
                int from = origins[move] / 2;
                boolean wins = (value > 0) == (origins[move] % 2 == 0);
                if (values[from] == 0 && (wins || --movesNotLost[from] == 0)) {
                    values[from] = (wins ? 1 : -1) * (Math.abs(value) + 1);
                    queue[decided++] = from;
                }
            }
        }
    }

    public Proof value(int position) {
        int value = position < values.length ? values[position] : 0;
        return value == 0 ? Proof.DRAW : value > 0 ? Proof.WIN : Proof.LOSS;
    }

    /** How long a won or lost position lasts, if the winner hurries and the loser delays. */
    public int plies(int position) {
        return Math.abs(values[position]) - 1;
    }

    private void makeRoomFor(int position) {
        if (position >= values.length) {
            int room = position + position / 2;
            values = Arrays.copyOf(values, room);
            movesNotLost = Arrays.copyOf(movesNotLost, room);
            latestMoveInto = Arrays.copyOf(latestMoveInto, room);
        }
    }
}
