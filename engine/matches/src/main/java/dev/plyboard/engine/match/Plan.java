package dev.plyboard.engine.match;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Settings;
import dev.plyboard.api.Side;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.engine.clock.Clock;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that decides the games of a match. Runs with equal plans are parts of the same match.
 *
 * @param players their descriptions; each meets every other
 * @param seats the seats of a table that three or more players share, or {@link #IN_TWOS}, or {@link #ALONE}
 * @param games how many each group of players that meet plays
 * @param openings the {@link Openings#description}
 * @param mostMoves after so many a game is drawn
 */
public record Plan(
        String game,
        Settings settings,
        List<String> players,
        int seats,
        int games,
        long seed,
        String openings,
        Optional<Clock> clock,
        Optional<Sprt> sprt,
        int mostMoves) {
    public static final int MOST_GAMES = 1_000_000;

    /** The players meet two at a time, and take every other seat however many the game has. */
    public static final int IN_TWOS = 2;

    /** The game has one seat, and each player plays every round by itself. */
    public static final int ALONE = 1;

    public Plan {
        players = List.copyOf(players);
        if (players.size() < Math.min(seats, 2)) {
            throw new BadInputException("a match needs at least " + (seats == ALONE ? "one player" : "two players"));
        } else if (sprt.isPresent() && seats == ALONE) {
            throw new BadInputException("an SPRT compares two players who meet, and this game has one seat");
        } else if (sprt.isPresent() && players.size() > 2) {
            throw new BadInputException("an SPRT compares two players, not " + players.size());
        } else if (seats < ALONE || seats > Side.values().length) {
            throw new BadInputException("a table has from 1 to " + Side.values().length + " seats, not " + seats);
        }
        long size = new Schedule(players.size(), Math.min(seats, players.size()), games).size();
        if (size < 1 || size > MOST_GAMES) {
            throw new BadInputException("a match has from 1 to " + MOST_GAMES + " games in all, not " + size);
        }
    }

    /** How many of the players meet in a game. */
    public int together() {
        return Math.min(seats, players.size());
    }

    /** Whether more than two of the players meet in a game. */
    public boolean isAtTables() {
        return together() > 2;
    }

    /** The games in the order of play. A longer match begins with those of a shorter one. */
    public Stream<Fixture> schedule() {
        return new Schedule(players.size(), together(), games).fixtures();
    }

    /** The game with a number, if the schedule has it. */
    Optional<Fixture> fixture(int number) {
        return new Schedule(players.size(), together(), games).fixture(number);
    }

    /** The same plan, made so much longer that at a table every player has every seat equally often. */
    public Plan inWholeRotations() {
        return isAtTables() ? withGames(games + Math.floorMod(-games, together())) : this;
    }

    /** A seed that depends on nothing but the plan's and some numbers, and so not on who plays which shard, or when. */
    long seedFor(int first, int second) {
        return new Dice(new Dice(new Dice(seed).nextLong() + first).nextLong() + second).nextLong();
    }

    Plan withGames(int other) {
        return new Plan(game, settings, players, seats, other, seed, openings, clock, sprt, mostMoves);
    }
}
