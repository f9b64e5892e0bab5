package dev.plyboard.cli.play;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.player.PlayerFailedException;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.text.Spelling;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The programs at a table: one in each seat that no human takes, and one that gives hints. */
final class Seats<B extends Board, M extends Move> implements AutoCloseable {
    private static final int ADVISER = -1;

    private final Game<B, M> game;
    private final Players players;
    private final RandomGenerator random;
    private final Map<Integer, Player<B, M>> programs = new HashMap<>();

    Seats(Game<B, M> game, Players players, RandomGenerator random) {
        this.game = game;
        this.players = players;
        this.random = random;
    }

    void fill(Arrangement arrangement) {
        for (int seat : all()) {
            String description = arrangement.player(seat);
            try {
                if (!Spelling.normalise(description).equals(Players.HUMAN)) {
                    Player<B, M> program = players.create(game, description, random.nextLong());
                    programs.put(seat, program);
                    program.prepare();
                }
            } catch (PlayerFailedException e) {
                throw new BadInputException("player " + (seat + 1) + " cannot start: " + e.getMessage(), e);
            }
        }
    }

    List<Integer> all() {
        return IntStream.range(0, game.sides().size()).boxed().toList();
    }

    List<Integer> humans() {
        return all().stream().filter(this::isHuman).toList();
    }

    boolean isHuman(int seat) {
        return !programs.containsKey(seat);
    }

    Optional<Player<B, M>> program(int seat) {
        return Optional.ofNullable(programs.get(seat));
    }

    Player<B, M> adviser() {
        return programs.computeIfAbsent(ADVISER, seat -> players.create(game, Players.COMPUTER, random.nextLong()));
    }

    @Override
    public void close() {
        programs.values().forEach(Player::close);
    }
}
