package dev.plyboard.engine.sampling;

import dev.plyboard.api.Move;
import java.util.Arrays;
import java.util.List;

/** All the boards that look alike to the seat to move, with what each of its moves has earned there so far. */
final class InformationSet<M extends Move> {

    private static final int ARRIVALS_A_MOVE = 4;

    final int seat;
    final List<M> moves;
    private final int[] visits;
    private final double[] points;
    private final double[] records;
    private int allVisits;
    private int arrivals;
    private double least = Double.POSITIVE_INFINITY;
    private double most = Double.NEGATIVE_INFINITY;

    InformationSet(int seat, List<M> moves) {
        this.seat = seat;
        this.moves = moves;
        visits = new int[moves.size()];
        points = new double[moves.size()];
        records = new double[moves.size()];
        Arrays.fill(records, Double.NEGATIVE_INFINITY);
    }

    /** The move to try next: each once, and then by the UCB1 formula, with its doubt as wide as the payoffs have been. */
    int pick(double exploration) {
        double doubt = exploration * Math.max(most - least, Double.MIN_NORMAL) * Math.sqrt(Math.log(allVisits + 1.0));
        int best = 0;
        double bestPromise = Double.NEGATIVE_INFINITY;
        for (int move = 0; move < visits.length; move++) {
            if (visits[move] == 0) {
                return move;
            }
            double promise = mean(move) + doubt / Math.sqrt(visits[move]);
            if (promise > bestPromise || (promise == bestPromise && visits[move] < visits[best])) {
                bestPromise = promise;
                best = move;
            }
        }
        return best;
    }

    /** Notes that a game has come here, and says whether enough have for each move to be tried a few times. */
    boolean arrive() {
        return ++arrivals > ARRIVALS_A_MOVE * moves.size();
    }

    void reward(int move, double payoff) {
        allVisits++;
        visits[move]++;
        points[move] += payoff;
        records[move] = Math.max(records[move], payoff);
        least = Math.min(least, payoff);
        most = Math.max(most, payoff);
    }

    /** Adds what another thread has found out about the same moves. */
    synchronized void add(InformationSet<M> other) {
        for (int move = 0; move < visits.length; move++) {
            visits[move] += other.visits[move];
            points[move] += other.points[move];
            records[move] = Math.max(records[move], other.records[move]);
        }
    }

    int visits(int move) {
        return visits[move];
    }

    /** The best payoff so far, which in a puzzle with no luck can be had again. */
    double best(int move) {
        return records[move];
    }

    /** The mean payoff, or NaN before any visit. */
    double mean(int move) {
        return points[move] / visits[move];
    }
}
