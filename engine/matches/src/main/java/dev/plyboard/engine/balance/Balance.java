package dev.plyboard.engine.balance;

import dev.plyboard.api.Game;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.cursor.Workers;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.tree.Watchdog;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The figures of many games in which every seat had the same player. */
public final class Balance {
    private final List<PlayedGame> games;
    private final int seats;

    Balance(List<PlayedGame> games, int seats) {
        this.games = games;
        this.seats = seats;
    }

    /**
     * How to play the games.
     *
     * @param player the description of every seat's player
     * @param mostMoves after so many moves and rolls a game is called a draw
     */
    public record Method(String player, int games, int mostMoves, int threads, long seed) {}

    /** Plays the games, which are the same on any number of threads. The progress hears how many are done. */
    public static Balance measure(Game<?, ?> game, Players players, Method method, IntConsumer progress) {
        return measure(game, players, method, progress, Watchdog.USUAL);
    }

    static Balance measure(Game<?, ?> game, Players players, Method method, IntConsumer progress, Watchdog watchdog) {
        Map<Integer, PlayedGame> played = new ConcurrentSkipListMap<>();
        AtomicInteger next = new AtomicInteger();
        Workers.run(
                method.threads(),
                worker -> {
                    for (int number = next.getAndIncrement();
                            number < method.games();
                            number = next.getAndIncrement()) {
                        Dice dice = new Dice(method.seed() + number);
                        played.put(
                                number,
                                watchdog.guard(
                                        game,
                                        () -> PlayedGame.play(
                                                game, players, method.player(), method.mostMoves(), dice)));
                        progress.accept(played.size());
                    }
                },
                () -> next.set(method.games()));
        return new Balance(List.copyOf(played.values()), game.sides().size());
    }

    public int games() {
        return games.size();
    }

    /** The share of games that each seat won. */
    public List<Interval> wins() {
        return IntStream.range(0, seats)
                .mapToObj(seat -> share(game -> game.winner().equals(Optional.of(seat))))
                .toList();
    }

    /** The share of games that nobody won. */
    public Interval draws() {
        return share(game -> game.winner().isEmpty());
    }

    /** How many of those were only stopped. */
    public long stopped() {
        return games.stream().filter(PlayedGame::stopped).count();
    }

    /** By how much a seat's share of wins exceeds the mean of the others', from -1 to 1. */
    public Interval advantageOf(int seat) {
        int others = Math.max(1, seats - 1);
        DoubleStream leads = games.stream()
                .mapToDouble(game -> game.winner()
                        .map(winner -> winner == seat ? 1 : -1.0 / others)
                        .orElse(0.0));
        return Interval.ofMean(leads);
    }

    /** Moves a game, without rolls. */
    public Interval length() {
        return Interval.ofMean(lengths().asDoubleStream());
    }

    public IntStream lengths() {
        return games.stream().mapToInt(game -> game.choices().size());
    }

    /** Legal moves a turn: the mean of each game's mean. */
    public Interval branching() {
        return branching(0, Integer.MAX_VALUE);
    }

    /** The same over a stretch of turns, in the games that got so far. */
    public Interval branching(int from, int to) {
        return Interval.ofMean(games.stream()
                .map(PlayedGame::choices)
                .filter(choices -> choices.size() > from)
                .mapToDouble(choices -> choices.subList(from, Math.min(to, choices.size())).stream()
                        .mapToInt(Integer::intValue)
                        .average()
                        .orElse(0)));
    }

    /** The share of games whose length lies in a range. */
    public Interval endedWithin(int from, int to) {
        return share(game -> from < game.choices().size() && game.choices().size() <= to);
    }

    private Interval share(Predicate<PlayedGame> test) {
        return Interval.ofShare(games.stream().filter(test).count(), games.size());
    }
}
