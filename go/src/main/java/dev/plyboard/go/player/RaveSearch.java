package dev.plyboard.go.player;

import static dev.plyboard.go.cursor.FastBoard.PASS;

import dev.plyboard.api.Move;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.cursor.Workers;
import dev.plyboard.engine.search.Findings;
import dev.plyboard.engine.search.Limit;
import dev.plyboard.engine.search.Question;
import dev.plyboard.engine.search.Search;
import dev.plyboard.go.cursor.FastBoard;
import dev.plyboard.go.rules.GoBoard;
import dev.plyboard.go.rules.GoRules;
import java.lang.ref.SoftReference;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Monte Carlo tree search with RAVE and priors. A node of the budget is one playout. It proves nothing: it leaves out
 * senseless moves, and below the root it knows only the simple ko.
 */
final class RaveSearch implements Search<GoBoard, Move> {
    /** The tree adds in {@code float}s, which could not count much further. */
    private static final int MOST_PLAYOUTS = 5_000_000;

    private static final int PLAYOUTS_BETWEEN_SURVEYS = 128;

    /** In a settled position one playout in so many starts with a pass, to learn whether passing is safe. */
    private static final int PLAYOUTS_PER_PASS = 8;

    /** After so many, a settled position gets only half of its budget, which leaves time to count before passing. */
    private static final int ENOUGH_WHEN_SETTLED = 2_000;

    private static final int LOOKS_AT_THE_ROOT = 4;

    private final GoRules rules;
    private final Dice dice;
    private final int threads;
    private final long bytes;

    /** How unsure its sight of the first move is; see {@link LearnedPriors#weigh}. */
    private final double blur;

    /** The tree of the last search, for the next to go on with. It gives way when memory is short. */
    private SoftReference<@Nullable RaveNode> kept = new SoftReference<>(null);

    /** A search whose tree stops growing at so many bytes, and goes on learning. */
    RaveSearch(GoRules rules, long seed, int threads, long bytes, double blur) {
        this.blur = blur;
        this.rules = rules;
        this.threads = threads;
        this.bytes = bytes;
        dice = new Dice(seed);
    }

    @Override
    public Findings search(Question<GoBoard, Move> question, Limit limit) {
        RootPosition start = RootPosition.at(question.node(), rules);
        RaveNode root = root(question, start);
        AtomicLong freeBytes = new AtomicLong(bytes - root.bytesOfTree());
        AtomicBoolean settled = new AtomicBoolean();
        long seed = dice.nextLong();
        Workers.run(
                threads,
                worker -> {
                    RaveSimulation simulation = new RaveSimulation(start, new Dice(seed + worker), limit, freeBytes);
                    simulate(simulation, root, limit);
                    if (worker == 0) {
                        settled.set(simulation.findsSettled());
                    }
                },
                limit::stop);
        kept = new SoftReference<>(root);
        return new Findings(new BestLines(root, question).bestFirst(settled.get()), Optional.empty());
    }

    private static void simulate(RaveSimulation simulation, RaveNode root, Limit limit) {
        int pass = root.branches()
                .filter(branch -> root.move(branch) == PASS)
                .findFirst()
                .orElse(-1);
        boolean settled = false;
        boolean more = !limit.isOutOfTime();
        for (int playout = 1; more; playout++) {
            boolean triesPass = settled && pass >= 0 && playout % PLAYOUTS_PER_PASS == 0;
            simulation.run(root, triesPass ? root.take(pass) : root.choose());
            if (playout % PLAYOUTS_BETWEEN_SURVEYS == 0) {
                settled = simulation.findsSettled();
            }
            boolean knowsEnough = settled && playout >= ENOUGH_WHEN_SETTLED && limit.used() >= 0.5;
            more = limit.spend(1) && limit.nodes() < MOST_PLAYOUTS && !knowsEnough;
        }
    }

    /** A node with none but the moves that the question allows, so that superko holds where it matters. */
    private RaveNode root(Question<GoBoard, Move> question, RootPosition start) {
        BitSet allowed = new BitSet();
        for (int move : question.choices(question.cursor(), dice)) {
            allowed.set(move);
        }
        FastBoard board = start.board();
        Optional<RaveNode> known = Optional.ofNullable(kept.get()).flatMap(old -> old.find(board));
        kept.clear();
        boolean isLarge = LearnedPriors.suit(rules.terms());
        RaveNode root = known.filter(node -> (blur == 0 || !isLarge) && node.hasOnly(allowed::get))
                .orElseGet(() -> new RaveNode(board, isLarge ? opinions(start, allowed) : sensible(start, allowed)));
        if (!isLarge && blur == 0) {
            // On a small board the network only advises on the first move, beside the rules of thumb.
            root.advise(opinions(start, allowed));
        }
        return root;
    }

    private List<Prior> opinions(RootPosition start, BitSet allowed) {
        return new LearnedPriors(start.board(), rules.terms(), dice)
                .weigh(sensible(start, allowed), start.recent(), blur == 0 ? LOOKS_AT_THE_ROOT : 1, blur);
    }

    private List<Prior> sensible(RootPosition start, BitSet allowed) {
        List<Prior> sensible = new Priors(start.board(), dice)
                .after(start.last()).stream()
                        .filter(prior -> allowed.get(prior.move()))
                        .toList();
        // With the pass barred and no sensible move, the count is lost, and another move would not change that.
        return sensible.isEmpty() ? List.of(new Prior(PASS, 1, 1)) : sensible;
    }
}
