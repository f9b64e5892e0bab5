package dev.plyboard.engine.match;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.engine.cursor.Workers;
import dev.plyboard.engine.player.PlayerFailedException;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.Written;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Watchdog;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** One run of a match: it plays those games of a shard that its folder lacks. Each game gets new players. */
public final class Match<B extends Board, M extends Move> {
    /** Ctrl-C reaches an outside engine a moment before it reaches us, and that death is no forfeit. */
    private static final Duration SIGNAL_DELAY = Duration.ofMillis(100);

    private final Game<B, M> game;
    private final Plan plan;
    private final Openings<B, M> openings;
    private final Players players;
    private final Duration patience;
    private final Watchdog watchdog;
    private final Set<MatchGame<B, M>> inProgress = ConcurrentHashMap.newKeySet();
    private volatile boolean stopped;

    /**
     * Starts each player once, so that one that cannot start is a {@link BadInputException} and not a row of forfeits.
     *
     * @param patience how long an outside player may be silent when there is no clock
     * @param watchdog ends the match if the game's rules get stuck
     */
    public Match(
            Game<B, M> game,
            Plan plan,
            Openings<B, M> openings,
            Players players,
            Duration patience,
            Watchdog watchdog) {
        this.game = game;
        this.plan = plan;
        this.openings = openings;
        this.players = players;
        this.patience = patience;
        this.watchdog = watchdog;
        plan.players().stream().distinct().forEach(description -> watchdog.guard(game, () -> tryStarting(description)));
    }

    private boolean tryStarting(String description) {
        try (MatchPlayer<B, M> player = new MatchPlayer<>(players.create(game, description, 0), patience)) {
            player.prepare();
            return true;
        } catch (PlayerFailedException e) {
            throw new BadInputException(
                    "the player '" + PlainText.excerpt(description) + "' did not start: " + e.getMessage(), e);
        }
    }

    /**
     * Plays until the shard is complete, the plan's test is decided, or {@link #stop} is called.
     *
     * @param listener hears of each new result once it is saved, on one thread at a time
     * @return all of the shard's results, the earlier ones included
     */
    public Standings play(MatchFolder folder, int concurrency, Consumer<Result> listener) {
        ResultWriter writer = new ResultWriter(folder, listener);
        Queue<Fixture> waiting = new ConcurrentLinkedQueue<>(writer.unrecorded);
        Workers.run(
                concurrency,
                worker -> {
                    for (Fixture fixture = waiting.poll(); fixture != null && !stopped; fixture = waiting.poll()) {
                        Fixture next = fixture;
                        watchdog.guard(game, () -> play(next)).ifPresent(writer::add);
                    }
                },
                this::stop);
        return new Standings(plan, writer.results);
    }

    /** Calls off the games in progress and closes their players, from any thread. */
    public void stop() {
        stopped = true;
        inProgress.forEach(MatchGame::callOff);
    }

    private Optional<Played> play(Fixture fixture) {
        GameTree<B, M> tree = openings.open(fixture.round(), plan.seedFor(0, fixture.round()));
        MatchGame<B, M> matchGame = new MatchGame<>(plan, fixture, tree);
        inProgress.add(matchGame);
        try {
            Optional<Result> result = stopped ? Optional.empty() : matchGame.play(seat -> seat(fixture, seat));
            if (result.filter(Result::forfeit).isPresent()) {
                LockSupport.parkNanos(SIGNAL_DELAY.toNanos());
            }
            return result.map(ended -> new Played(
                    ended, Records.write(tree, Records.formatsOf(game).get(0))));
        } finally {
            inProgress.remove(matchGame);
        }
    }

    private MatchPlayer<B, M> seat(Fixture fixture, int seat) {
        String description = plan.players().get(fixture.playerIn(seat));
        return new MatchPlayer<>(players.create(game, description, plan.seedFor(fixture.number(), seat)), patience);
    }

    private record Played(Result result, Written record) {}

    /**
     * Writes results down. A test that may stop the match hears them in the order of the schedule, so that it is not
     * swayed by which games end first, and stops at the same game however many are played at once.
     */
    private final class ResultWriter {
        private final MatchFolder folder;
        private final Consumer<Result> listener;
        private final Optional<Sprt> test;
        private final List<Result> results;
        private final Tally tally;
        private final Deque<Fixture> unrecorded;
        private final Map<Fixture, Played> early = new HashMap<>();

        ResultWriter(MatchFolder folder, Consumer<Result> listener) {
            this.folder = folder;
            this.listener = listener;
            // A shard sees only part of the evidence, so it plays all its games.
            test = plan.sprt().filter(sprt -> folder.shard().equals(Shard.WHOLE));
            results = new ArrayList<>(folder.earlier().results());
            tally = new Tally(0, results);
            Set<Fixture> done = results.stream().map(Result::fixture).collect(Collectors.toSet());
            unrecorded = plan.schedule()
                    .filter(fixture -> folder.shard().holds(fixture) && !done.contains(fixture))
                    .collect(Collectors.toCollection(ArrayDeque::new));
            stopIfDecided();
        }

        synchronized void add(Played played) {
            if (test.isEmpty()) {
                write(played);
                return;
            }
            early.put(played.result.fixture(), played);
            for (Played next = early.remove(unrecorded.peek()); next != null; next = early.remove(unrecorded.peek())) {
                unrecorded.pop();
                write(next);
                stopIfDecided();
            }
        }

        private void write(Played played) {
            if (stopped) {
                return;
            }
            folder.add(played.result, played.record);
            results.add(played.result);
            tally.add(played.result);
            listener.accept(played.result);
        }

        private void stopIfDecided() {
            if (test.isPresent() && test.get().verdict(tally.pairs()) != Sprt.Verdict.UNDECIDED) {
                stop();
            }
        }
    }
}
