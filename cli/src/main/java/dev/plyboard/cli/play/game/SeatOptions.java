package dev.plyboard.cli.play.game;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.cli.options.SeatNames;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import picocli.CommandLine.Option;

/** A mixin that says who sits where, and with how much time. */
public final class SeatOptions {
    @Option(names = "--black", paramLabel = "P", description = "Who starts as Black, or as the game's first side.")
    Optional<String> black = Optional.empty();

    @Option(names = "--white", paramLabel = "P", description = "Who starts as White, or as the game's second side.")
    Optional<String> white = Optional.empty();

    @Option(
            names = "--player",
            paramLabel = "SEAT=P",
            description = "Who takes a seat, named by its side or its number from 1. Repeatable.")
    List<String> players = new ArrayList<>();

    @Option(names = "--name", paramLabel = "SEAT=NAME", description = "A player's name for the record. Repeatable.")
    List<String> names = new ArrayList<>();

    @Option(names = "--clock", paramLabel = "TIME", description = "Each seat's time: 5m, 5m+3s or 10m+5x30s.")
    public Optional<String> clock = Optional.empty();

    public boolean namesPlayers() {
        return black.isPresent() || white.isPresent() || !players.isEmpty();
    }

    public void applyTo(SavedSetup setup, Game<?, ?> game) {
        black.ifPresent(player -> setup.setPlayer(SeatNames.seat("black", game), player));
        white.ifPresent(player -> setup.setPlayer(SeatNames.seat("white", game), player));
        players.forEach(text -> assign("--player takes SEAT=P, as in 2=computer", text, game, setup::setPlayer));
        names.forEach(text -> assign("--name takes SEAT=NAME, as in 1=Ada", text, game, setup::setName));
        for (int seat = 0; clock.isPresent() && seat < game.sides().size(); seat++) {
            setup.setClock(seat, Clock.read(clock.get()));
        }
    }

    private static void assign(String usage, String text, Game<?, ?> game, BiConsumer<Integer, String> toSeat) {
        String[] parts = text.split("=", 2);
        if (parts.length < 2 || parts[1].isBlank()) {
            throw new BadInputException(usage + ", not '" + PlainText.excerpt(text) + "'");
        }
        toSeat.accept(SeatNames.seat(parts[0], game), parts[1].strip());
    }
}
