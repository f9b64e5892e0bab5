package dev.plyboard.engine.review;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Analysis.Candidate;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Judges every move of a game. A quick look at each position only names suspects. Each of those is then compared with
 * the best move, both searched afresh with the same, greater effort; and again with more, for as long as it looks bad.
 * So noise must strike several times to make a mistake of a good move.
 */
public final class GameReview<B extends Board, M extends Move> {
    /** The time to plan for, unless the player's description has limits of its own. */
    public static final Duration USUAL_TIME = Duration.ofSeconds(36);

    public static final int MOST_MOVES = 2000;

    /** A move that seems to lose so much is compared again, with so many times the effort before. */
    private record Round(double leastLoss, double growth) {}

    private static final List<Round> ROUNDS = List.of(new Round(0.04, 3), new Round(0.05, 3), new Round(0.10, 2));
    private static final int STAGES = ROUNDS.size() + 1;

    /** However short of time, a round searches this much more than the one before. */
    private static final double LEAST_GROWTH = 1.3;

    private static final int SEARCHES_A_COMPARISON = 3;

    /** A short game gets no more for each position than one of so many moves. */
    private static final int FEWEST_MOVES_PLANNED = 75;

    private final AnalystPool<B, M> pool;
    private final boolean isDuel;
    private final List<ReviewedMove<B, M>> moves = new ArrayList<>();
    private volatile double progress;
    private DoubleConsumer listener = share -> {};

    /**
     * A review of the line that leads to a node, which is copied, so that its tree may change meanwhile.
     *
     * @throws BadInputException with the reason, if that line cannot be judged
     */
    public GameReview(Node<B, M> end, AnalystPool<B, M> pool) {
        if (end.game().sides().size() == 1) {
            throw new BadInputException("a game for one has no winning chances by which to judge a move");
        } else if (end.isPartial() || end.keepsSecrets()) {
            throw new BadInputException("a game with secrets is reviewed only once it is over");
        } else if (end.ply() == 0) {
            throw new BadInputException("the game has no moves to review");
        } else if (end.ply() > MOST_MOVES) {
            throw new BadInputException(
                    "a review takes at most " + MOST_MOVES + " moves, and the game has " + end.ply());
        }
        this.pool = pool;
        isDuel = Analyst.isDuel(end.game());
        for (Node<B, M> node : end.tree().copyOfLine(end).path()) {
            if (node.step() instanceof Step.Play<M> play) {
                moves.add(new ReviewedMove<>(node, play));
            }
        }
    }

    /**
     * Does the work, once.
     *
     * @param listener hears how far it has come, from 0 to 1, on any thread
     */
    public List<Judgement<B, M>> run(Duration time, DoubleConsumer listener) {
        this.listener = listener;
        long deadline = System.nanoTime() + time.toNanos();
        int positions = Math.max(moves.size(), FEWEST_MOVES_PLANNED * pool.threads());
        long quick = Math.max(1, time.toMillis() * pool.threads() / STAGES / positions);
        search(IntStream.range(0, moves.size()).boxed().toList(), pool.budget(quick, 1), 0, 1, this::survey);
        double effort = 1;
        for (int stage = 1; stage < STAGES; stage++) {
            Round round = ROUNDS.get(stage - 1);
            List<ReviewedMove<B, M>> suspects = suspects(round.leastLoss(), stage == 1);
            double millisLeft = (deadline - System.nanoTime()) / 1e6 * pool.threads() / (STAGES - stage);
            double affordable = millisLeft / Math.max(1, SEARCHES_A_COMPARISON * suspects.size()) / (quick * effort);
            effort *=
                    pool.hasOwnLimits() ? round.growth() : Math.max(LEAST_GROWTH, Math.min(round.growth(), affordable));
            compare(suspects, stage, pool.budget(quick, effort));
        }
        progress = 1;
        return judgements();
    }

    /** One for each move, rolls included, as far as they are known. Any thread may ask. */
    public List<Judgement<B, M>> judgements() {
        return moves.stream().map(ReviewedMove::judgement).toList();
    }

    /** How far the work has come, from 0 to 1. */
    public double progress() {
        return progress;
    }

    /** In a duel, one search tells both what was best here and what the move before was worth. */
    private void survey(Analyst<B, M> analyst, int index) {
        ReviewedMove<B, M> move = moves.get(index);
        if (move.isOpen() && (isDuel || move.isChoice)) {
            Analysis<M> analysis = analyst.analyse(
                    move.before, isDuel ? 1 : move.before.legalMoves().size());
            Candidate<M> best = analysis.candidates().get(0);
            move.favourite = best;
            if (!isDuel) {
                move.played = analysis.candidate(move.move).orElse(null);
            } else if (index > 0 && leadsOn(index - 1)) {
                ReviewedMove<B, M> last = moves.get(index - 1);
                last.played = best.asReplyTo(last.before, last.after);
            }
        }
        if (isDuel && move.isOpen() && !leadsOn(index)) {
            move.played = analyst.weigh(move.before, move.after).orElse(null);
        }
    }

    /** Whether the next move is chosen on the very board that this one leaves. */
    private boolean leadsOn(int index) {
        return index + 1 < moves.size()
                && moves.get(index).isOpen()
                && moves.get(index + 1).isOpen()
                && moves.get(index + 1).before.beforeRemarks().equals(moves.get(index).after);
    }

    /**
     * The moves that seem to lose so much. The rest of the game may show a loss that lay beyond a search's sight, so
     * this goes back from the end, taking each seat to get the better of its favourite and of what it did play.
     */
    private List<ReviewedMove<B, M>> suspects(double leastLoss, boolean isFirstRound) {
        Deque<ReviewedMove<B, M>> suspects = new ArrayDeque<>();
        double later = Double.NaN;
        for (int index = moves.size() - 1; index >= 0; index--) {
            ReviewedMove<B, M> move = moves.get(index);
            double seen = chanceOf(move.played);
            double hindsight = seen;
            if (isDuel && leadsOn(index)) {
                hindsight = moves.get(index + 1).before.seatToMove() == move.before.seatToMove() ? later : 1 - later;
            }
            double offered = move.isConfirmed() ? move.judgement().best().chance() : chanceOf(move.favourite);
            double doubt = Double.isNaN(seen) ? leastLoss : offered - Math.min(seen, hindsight);
            // Once a move has had its day, hindsight alone must speak twice as loud.
            if (move.isChoice
                    && (isFirstRound ? doubt : Math.max(move.judgement().loss(), doubt / 2)) >= leastLoss) {
                suspects.push(move);
            }
            later = move.isChoice && offered > hindsight ? offered : hindsight;
        }
        return List.copyOf(suspects);
    }

    private void compare(List<ReviewedMove<B, M>> suspects, int stage, Budget budget) {
        record Contender<B extends Board, M extends Move>(ReviewedMove<B, M> of, M move) {}
        double part = 1.0 / SEARCHES_A_COMPARISON;
        search(suspects, budget, stage, part, (analyst, suspect) -> {
            suspect.favourite = analyst.analyse(suspect.before, 1).candidates().get(0);
        });
        List<Contender<B, M>> contenders = new ArrayList<>();
        for (ReviewedMove<B, M> suspect : suspects) {
            if (suspect.contenders().size() == 1) {
                suspect.played = suspect.favourite;
            } else {
                suspect.contenders().forEach(move -> contenders.add(new Contender<>(suspect, move)));
            }
        }
        search(contenders, budget, stage + part, 1 - part, (analyst, one) -> {
            ReviewedMove<B, M> suspect = one.of();
            if (one.move().equals(suspect.move)) {
                suspect.played = analyst.weigh(suspect.before, suspect.after).orElse(null);
            } else {
                analyst.weigh(suspect.before, one.move()).ifPresent(rival -> suspect.rivals.put(one.move(), rival));
            }
        });
        suspects.forEach(ReviewedMove::confirm);
    }

    private static double chanceOf(@Nullable Candidate<?> candidate) {
        return candidate == null ? Double.NaN : candidate.chance();
    }

    /** A search for each item. Together they take the work from one stage so many stages on. */
    private <T> void search(
            List<T> items, Budget budget, double from, double stages, BiConsumer<Analyst<B, M>, T> job) {
        AtomicInteger done = new AtomicInteger();
        pool.forEach(items, budget, (analyst, item) -> {
            job.accept(analyst, item);
            synchronized (this) {
                progress = (from + stages * done.incrementAndGet() / items.size()) / STAGES;
                listener.accept(progress);
            }
        });
    }
}
