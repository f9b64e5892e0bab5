package dev.plyboard.go.player;

import static dev.plyboard.go.cursor.FastBoard.PASS;

import dev.plyboard.api.cursor.Dice;
import dev.plyboard.go.cursor.Chains;
import dev.plyboard.go.cursor.FastBoard;
import dev.plyboard.go.network.Planes;
import dev.plyboard.go.network.PolicyNetwork;
import dev.plyboard.go.playout.Ladders;
import dev.plyboard.go.playout.LibertyCounter;
import dev.plyboard.go.rules.Terms;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The network's first glance at a position, for one thread. The rules of thumb only say which moves are sensible at all. */
final class LearnedPriors {
    /** The network never saw a smaller board, and there it measures weaker in the tree than the rules of thumb. */
    private static final int SHORTEST_SIDE = 15;

    private static final int IMAGINED_GAMES = 7;

    /** Professionals resign or stop before the last small moves, so every sensible move keeps at least this chance. */
    private static final float LEAST = 1e-4f;

    /** The network is too shallow to see where a ladder ends, and playouts do not feel what each further step loses. */
    private static final double BROKEN_LADDER = Math.log(1e-3);

    private static final int STONES_OF_A_LADDER = 3;

    private static final float PASS_AFTER_PASS = 0.2f;

    /** However blurred its sight, a player keeps to the moves that are at least this likely beside the best. */
    private static final double PLAUSIBLE = Math.log(4e-3);

    private final FastBoard board;
    private final Planes planes;
    private final Ladders ladders;
    private final LibertyCounter liberties;
    private final PolicyNetwork network;
    private final double komi;
    private final Dice dice;

    LearnedPriors(FastBoard board, Terms terms, Dice dice) {
        this.board = board;
        this.dice = dice;
        planes = new Planes(board);
        ladders = new Ladders(board);
        liberties = new LibertyCounter(board.chains());
        network = new PolicyNetwork(terms.size().width(), terms.size().height());
        komi = Planes.komiOf(terms);
    }

    /** The network's priors for a whole tree, on a board that is large enough for them. */
    static Optional<LearnedPriors> on(FastBoard board, Terms terms, Dice dice) {
        return suit(terms) ? Optional.of(new LearnedPriors(board, terms, dice)) : Optional.empty();
    }

    static boolean suit(Terms terms) {
        return Math.min(terms.size().width(), terms.size().height()) >= SHORTEST_SIDE;
    }

    /**
     * The same moves, each with the network's opinion in place of the rules of thumb's.
     *
     * @param looks in how many symmetries the network is asked: 1, 2, 4 or 8
     * @param blur 0 for its true opinion. At 1 each move leads as often as it is thought likely, and above that more evenly
     */
    List<Prior> weigh(List<Prior> sensible, long recent, int looks, double blur) {
        int[] position = planes.read(recent);
        double[] logits = sensible.stream()
                .mapToDouble(prior -> followsBrokenLadder(prior.move()) ? BROKEN_LADDER : 0)
                .toArray();
        int first = dice.below(8);
        for (int look = 0; look < looks; look++) {
            float[] seen = network.logits(position, board.toMove() == 0 ? -komi : komi, first ^ look);
            for (int index = 0; index < logits.length; index++) {
                int move = sensible.get(index).move();
                logits[index] += move == PASS ? Double.NEGATIVE_INFINITY : seen[planes.place(move)] / looks;
            }
        }
        if (blur > 0) {
            double best = Arrays.stream(logits).max().orElseThrow();
            Arrays.setAll(
                    logits,
                    index -> logits[index] - best < PLAUSIBLE ? logits[index] : logits[index] + blur * gumbel());
        }
        double best = Arrays.stream(logits).max().orElseThrow();
        double[] shares =
                Arrays.stream(logits).map(logit -> StrictMath.exp(logit - best)).toArray();
        double total = Arrays.stream(shares).sum();
        return IntStream.range(0, logits.length)
                .mapToObj(index -> {
                    int move = sensible.get(index).move();
                    float policy =
                            move == PASS ? (board.passes() > 0 ? PASS_AFTER_PASS : 0) : (float) (shares[index] / total);
                    return new Prior(move, IMAGINED_GAMES, IMAGINED_GAMES, policy + LEAST);
                })
                .toList();
    }

    private boolean followsBrokenLadder(int move) {
        Chains chains = board.chains();
        for (int rest = move == PASS ? 0 : chains.directions(move, board.toMove() ^ 1); rest != 0; rest &= rest - 1) {
            int stone = chains.neighbour(move, rest);
            if (chains.size(stone) >= STONES_OF_A_LADDER
                    && liberties.areTwo(stone)
                    && ladders.chasesInVain(move, stone)) {
                return true;
            }
        }
        return false;
    }

    /** Noise which, added to logits, makes the greatest a fair draw from their distribution. */
    private double gumbel() {
        return -StrictMath.log(-StrictMath.log(Math.max(Double.MIN_NORMAL, dice.nextDouble())));
    }
}
