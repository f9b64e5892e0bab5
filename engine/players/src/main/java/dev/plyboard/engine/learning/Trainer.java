package dev.plyboard.engine.learning;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Evaluation;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.cursor.Workers;
import dev.plyboard.engine.tree.Watchdog;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;

/** Trains a game's network in rounds of self-play, and after each says how strong the best one so far is. */
public final class Trainer<B extends Board, M extends Move> {
    private static final Duration LONGEST_ROUND = Duration.ofSeconds(30);
    private static final int FEWEST_ROUNDS = 4;

    /** The part of a round that each of its trials may take. */
    private static final double TRIAL_SHARE = 0.025;

    /** How far an error of 1 in a score moves its logit. The rate falls from the first to the last as a run goes on. */
    private static final double FIRST_RATE = 8;

    private static final double LAST_RATE = 0.6;

    /**
     * How a round went.
     *
     * @param best what should be stored now
     * @param kept whether that is this round's network. It is, unless the one before clearly beat it
     */
    public record Round(Learning best, boolean kept, Trial againstBest, Trial againstRandom) {}

    private final Game<B, M> game;
    private final int threads;
    private final Dice dice;
    private final TupleNetwork network;
    private final AtomicLong games;
    private Learning best;

    /** A trainer that goes on from what has been learned, which may be {@link Learning#blank}. */
    public Trainer(Game<B, M> game, Learning start, int threads, long seed) {
        this.game = game;
        this.threads = threads;
        dice = new Dice(seed);
        best = start;
        network = start.network().withWeights(start.network().weights.clone());
        games = new AtomicLong(start.games());
    }

    /**
     * Trains for so long, or until so many games have been played.
     *
     * @param progress hears what part is done, from 0 to 1
     */
    public Learning train(Duration time, long mostGames, DoubleConsumer progress, Consumer<Round> rounds) {
        long began = System.nanoTime();
        long gamesBefore = games.get();
        DoubleSupplier done = () -> Math.max(
                (double) (System.nanoTime() - began) / time.toNanos(),
                (double) (games.get() - gamesBefore) / mostGames);
        // A network that has learned before starts with smaller steps, which undo less.
        double firstRate = gamesBefore == 0 ? FIRST_RATE : Math.sqrt(FIRST_RATE * LAST_RATE);
        boolean isLast;
        do {
            long roundBegan = System.nanoTime();
            double goal = Math.min(1, done.getAsDouble() + 1.0 / FEWEST_ROUNDS);
            selfPlay(
                    () -> firstRate * Math.pow(LAST_RATE / firstRate, done.getAsDouble()),
                    () -> done.getAsDouble() >= goal || System.nanoTime() - roundBegan >= LONGEST_ROUND.toNanos(),
                    () -> progress.accept(done.getAsDouble()));
            // A last round may be short, and its trial against the game's own evaluation decides who plays.
            long trialNanos = (long) (TRIAL_SHARE * (System.nanoTime() - roundBegan));
            isLast = done.getAsDouble() >= 1;
            long lastNanos = isLast ? (long) (TRIAL_SHARE * (System.nanoTime() - began)) : 0;
            rounds.accept(judge(trialNanos, Math.max(trialNanos, lastNanos)));
        } while (!isLast);
        return best;
    }

    private void selfPlay(DoubleSupplier rate, BooleanSupplier roundIsOver, Runnable tick) {
        AtomicBoolean failed = new AtomicBoolean();
        BooleanSupplier stop = () -> {
            Watchdog.beat();
            return failed.get() || roundIsOver.getAsBoolean();
        };
        long seed = dice.nextLong();
        Workers.run(
                threads,
                worker -> {
                    SelfPlayLearner<B, M> self = new SelfPlayLearner<>(game, network, seed + worker);
                    while (!stop.getAsBoolean() && self.learnFromAGame(rate.getAsDouble(), stop)) {
                        games.incrementAndGet();
                        tick.run();
                    }
                },
                () -> failed.set(true));
    }

    private Round judge(long nanos, long nanosAgainstOwn) {
        TupleNetwork latest = network.withWeights(network.weights.clone());
        Trial againstBest = trial(latest, new LearnedValues<>(game, best.network())::logit, nanos);
        boolean kept = againstBest.margin() > -2;
        if (kept) {
            boolean beatsOwn = game.<Evaluation<B>>capability(Evaluation.class)
                    .map(own -> trial(latest, opinionOf(own), nanosAgainstOwn).margin() > 2)
                    .orElse(true);
            best = new Learning(best.subject(), games.get(), beatsOwn, latest);
        }
        return new Round(best, kept, againstBest, trial(best.network(), (board, side) -> 0, nanos));
    }

    private Trial trial(TupleNetwork own, GreedyPlay.Opinion<B> other, long nanos) {
        long began = System.nanoTime();
        return Trial.play(
                game,
                new LearnedValues<>(game, own)::logit,
                other,
                dice.nextLong(),
                () -> System.nanoTime() - began > nanos);
    }

    private GreedyPlay.Opinion<B> opinionOf(Evaluation<B> own) {
        return (board, side) -> Evaluation.leadOf(side, board, own) / Evaluation.LEAD_SCALE;
    }
}
