package dev.plyboard.engine.search;

import static dev.plyboard.api.cursor.Cursor.DRAW;
import static dev.plyboard.api.cursor.Cursor.ONGOING;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.cursor.Cursor;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.cursor.Workers;
import dev.plyboard.engine.search.Findings.Line;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Monte Carlo tree search, which needs nothing but the rules. Each seat picks the moves that are best for itself, so
 * there may be any number of seats, moving in any order. A node of the budget is one simulated game.
 */
public final class MonteCarlo<B extends Board, M extends Move> implements Search<B, M> {

    private static final int MOST_VISITS = 2_000_000_000;
    private static final int LONGEST_LINE = 24;

    private final Dice dice;
    private final int threads;
    private final long bytes;
    private final KeptTree<B, M> kept = new KeptTree<>();

    public MonteCarlo(long seed, int threads) {
        this(seed, threads, Budget.treeBytes());
    }

    MonteCarlo(long seed, int threads, long bytes) {
        dice = new Dice(seed);
        this.threads = threads;
        this.bytes = bytes;
    }

    @Override
    public Findings search(Question<B, M> question, Limit limit) {
        double drawScore = 1.0 / Math.max(2, question.node().game().sides().size());
        Cursor<B, M> cursor = question.cursor();
        Optional<MonteCarloNode> known = kept.take(question, cursor);
        AtomicLong freeBytes =
                new AtomicLong(bytes - known.map(MonteCarloNode::bytesBelow).orElse(0L));
        MonteCarloSimulation first = new MonteCarloSimulation(cursor, dice, limit, freeBytes, drawScore);
        MonteCarloNode root = known.orElseGet(() -> first.node(question.choices(cursor, dice)));
        long seed = dice.nextLong();
        Workers.run(
                threads,
                worker -> {
                    MonteCarloSimulation simulation = worker == 0
                            ? first
                            : new MonteCarloSimulation(
                                    question.cursor(), new Dice(seed + worker), limit, freeBytes, drawScore);
                    boolean more = !limit.isOutOfTime();
                    while (more && !root.isSettled() && root.allVisits() < MOST_VISITS) {
                        simulation.run(root);
                        more = limit.spend(1);
                    }
                },
                limit::stop);
        kept.keep(question, root);
        List<Line> lines = lines(root, question.lines(), drawScore);
        Optional<Proof> proven = proven(root);
        boolean lost = proven.equals(Optional.of(Proof.LOSS));
        return new Findings(lost ? LosingMoves.reorder(lines, cursor, limit) : lines, proven);
    }

    private static Optional<Proof> proven(MonteCarloNode root) {
        if (!root.isSettled()) {
            return Optional.empty();
        }
        int result = root.result();
        return Optional.of(result == root.seat ? Proof.WIN : result == DRAW ? Proof.DRAW : Proof.LOSS);
    }

    /** Every move that was tried, of which only the first few are followed further. */
    private static List<Line> lines(MonteCarloNode root, int followed, double drawScore) {
        List<Line> lines = new ArrayList<>();
        for (int branch : branches(root).sorted(bestFirst(root, drawScore)).toList()) {
            if (!lines.isEmpty() && root.visits(branch) == 0 && root.result(branch) == ONGOING) {
                continue;
            }
            List<Integer> codes = lines.size() < followed ? line(root, branch, drawScore) : List.of(root.move(branch));
            lines.add(new Line(codes, chance(root, branch, drawScore), root.visits(branch)));
        }
        return lines;
    }

    private static List<Integer> line(MonteCarloNode root, int first, double drawScore) {
        List<Integer> codes = new ArrayList<>(List.of(root.move(first)));
        MonteCarloNode node = root.next(first);
        while (node != null && codes.size() < LONGEST_LINE) {
            int branch = branches(node).min(bestFirst(node, drawScore)).orElseThrow();
            if (node.visits(branch) < 2 && node.result(branch) == ONGOING) {
                break;
            }
            codes.add(node.move(branch));
            node = node.next(branch);
        }
        return codes;
    }

    private static Stream<Integer> branches(MonteCarloNode node) {
        return IntStream.range(0, node.size()).boxed();
    }

    /**
     * Proven wins lead and proven losses trail. Between them the most visited move is the best, unless a certain draw
     * is worth more. Of lost moves, the most visited was the hardest to refute.
     */
    private static Comparator<Integer> bestFirst(MonteCarloNode node, double drawScore) {
        Comparator<Integer> byVisits =
                Comparator.<Integer>comparingInt(node::visits).thenComparingDouble(node::mean);
        boolean drawWillDo = branches(node)
                .filter(branch -> node.result(branch) == ONGOING)
                .max(byVisits)
                .map(branch -> node.mean(branch) < drawScore)
                .orElse(true);
        Comparator<Integer> byProof = Comparator.comparingInt(branch -> switch (node.result(branch)) {
            case ONGOING -> 2;
            case DRAW -> drawWillDo ? 3 : 1;
            default -> node.result(branch) == node.seat ? 4 : 0;
        });
        return byProof.thenComparing(byVisits).reversed();
    }

    private static double chance(MonteCarloNode node, int branch, double drawScore) {
        return switch (node.result(branch)) {
            case ONGOING -> node.mean(branch);
            case DRAW -> drawScore;
            default -> node.result(branch) == node.seat ? 1 : 0;
        };
    }
}
