package dev.plyboard.go.player;

import dev.plyboard.go.cursor.FastBoard;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A position in the tree, with what is known of each move from it. Rewards are those of the side to move.
 *
 * <p>A move has two estimates. Its own playouts are few but true. RAVE counts every playout from here in which the
 * mover got that point at any time, so it is quick but biased, and gives way as the move's own playouts add up.
 */
final class RaveNode {
    /** After about so many playouts of its own, a move's two estimates weigh the same. */
    private static final float RAVE_WORTH = 2_500;

    /** RAVE soon drowns the imagined games, so a prior also adds a bonus, which halves after so many playouts. */
    private static final float BONUS_LIFE = 300;

    private static final float BONUS = 0.08f;
    /** A move that the network thinks e times less likely must win this much more often to be preferred. */
    private static final float TRUST = 0.015f;

    /** The weight of doubt in the PUCT formula, which spreads the playouts as the network would. */
    private static final float CURIOSITY = 0.6f;

    private static final int BYTES_PER_MOVE = 40;
    private static final int BYTES_OF_HEADERS = 200;

    private final long key;
    private final int mover;
    private final int[] moves;
    private final float[] bonuses;
    private final float[] policy;
    /** These two include the imagined games, and a loss for each playout that is under way. */
    private final float[] games;

    private final float[] rewards;
    private final float[] raveGames;
    private final float[] raveRewards;
    /** These two are the plain truth, for reports. */
    private final int[] visits;

    private final float[] wins;
    private final @Nullable RaveNode[] next;
    private int taken;
    private float curiosity = CURIOSITY;

    RaveNode(FastBoard board, List<Prior> priors) {
        key = key(board);
        mover = board.toMove();
        int size = priors.size();
        moves = new int[size];
        bonuses = new float[size];
        policy = new float[size];
        games = new float[size];
        rewards = new float[size];
        raveGames = new float[size];
        raveRewards = new float[size];
        visits = new int[size];
        wins = new float[size];
        next = new RaveNode[size];
        for (int branch = 0; branch < size; branch++) {
            Prior prior = priors.get(branch);
            moves[branch] = prior.move();
            games[branch] = (float) (prior.wins() + prior.losses());
            rewards[branch] = (float) prior.wins();
            bonuses[branch] = BONUS * (rewards[branch] / games[branch] - 0.5f);
            if (prior.policy() != Prior.UNASKED) {
                believe(branch, prior.policy());
            }
        }
    }

    /** Adds the network's opinion to what is known already, before any thread searches here. */
    void advise(List<Prior> opinions) {
        Map<Integer, Float> byMove = opinions.stream().collect(Collectors.toMap(Prior::move, Prior::policy));
        branches()
                .filter(branch -> byMove.containsKey(moves[branch]))
                .forEach(branch -> believe(branch, byMove.getOrDefault(moves[branch], Prior.UNASKED)));
    }

    private void believe(int branch, float likelihood) {
        policy[branch] = likelihood;
        bonuses[branch] = TRUST * (float) StrictMath.log(likelihood);
    }

    /** The most promising branch. It counts as lost until it is credited, which sends other threads elsewhere. */
    synchronized int choose() {
        int best = 0;
        float most = Float.NEGATIVE_INFINITY;
        for (int branch = 0; branch < moves.length; branch++) {
            float promise = promise(branch);
            if (promise > most) {
                most = promise;
                best = branch;
            }
        }
        return take(best);
    }

    synchronized int take(int branch) {
        games[branch]++;
        curiosity = CURIOSITY * (float) Math.sqrt(++taken + 1f);
        return branch;
    }

    float promise(int branch) {
        float own = games[branch];
        float discount = RAVE_WORTH / (RAVE_WORTH + own);
        float mean = (rewards[branch] + discount * raveRewards[branch]) / (own + discount * raveGames[branch]);
        return policy[branch] == Prior.UNASKED
                ? mean + bonuses[branch] * BONUS_LIFE / (BONUS_LIFE + own)
                : mean + bonuses[branch] + curiosity * policy[branch] / (1 + visits[branch]);
    }

    /** Learns from a game that left this position by a branch, and has been rewound to here. */
    synchronized void credit(int chosen, PlayoutResult verdict, FirstMoves game) {
        float reward = verdict.rewardOf(mover);
        visits[chosen]++;
        wins[chosen] += verdict.winOf(mover);
        rewards[chosen] += reward;
        for (int branch = 0; branch < moves.length; branch++) {
            float weight = game.weight(moves[branch], mover);
            raveGames[branch] += weight;
            raveRewards[branch] += weight * reward;
        }
    }

    synchronized @Nullable RaveNode next(int branch) {
        return next[branch];
    }

    synchronized void attach(int branch, RaveNode node) {
        next[branch] = node;
    }

    synchronized int visits(int branch) {
        return visits[branch];
    }

    float wins(int branch) {
        return wins[branch];
    }

    int move(int branch) {
        return moves[branch];
    }

    IntStream branches() {
        return IntStream.range(0, moves.length);
    }

    /** The node for a position one or two moves on, if there is one. */
    Optional<RaveNode> find(FastBoard board) {
        long wanted = key(board);
        return children()
                .flatMap(child -> Stream.concat(Stream.of(child), child.children()))
                .filter(node -> node.key == wanted)
                .findFirst();
    }

    private Stream<RaveNode> children() {
        return Arrays.stream(next).filter(Objects::nonNull);
    }

    boolean hasOnly(IntPredicate allowed) {
        return Arrays.stream(moves).allMatch(allowed);
    }

    long bytes() {
        return BYTES_OF_HEADERS + (long) BYTES_PER_MOVE * moves.length;
    }

    long bytesOfTree() {
        long bytes = 0;
        Deque<RaveNode> open = new ArrayDeque<>(List.of(this));
        while (!open.isEmpty()) {
            RaveNode node = open.pop();
            bytes += node.bytes();
            node.children().forEach(open::push);
        }
        return bytes;
    }

    /** What tells positions apart. */
    private static long key(FastBoard board) {
        long captures = (long) board.capturedBy(0) - board.capturedBy(1);
        long turn = captures << 20 ^ (long) board.ko() << 4 ^ (long) board.passes() << 1 ^ board.toMove();
        return board.chains().hash() ^ turn * 0x9E3779B97F4A7C15L;
    }
}
