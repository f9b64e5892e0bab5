package dev.plyboard.cli.play;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import picocli.CommandLine.Option;

/** A mixin that says who sits where, and with how much time. */
final class SeatOptions {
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
    Optional<String> clock = Optional.empty();

    boolean namesPlayers() {
        return black.isPresent() || white.isPresent() || !players.isEmpty();
    }

    void applyTo(SavedSetup setup, Game<?, ?> game) {
        black.ifPresent(player -> setup.setPlayer(seat("black", game), player));
        white.ifPresent(player -> setup.setPlayer(seat("white", game), player));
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
        toSeat.accept(seat(parts[0], game), parts[1].strip());
    }

    private static <B extends Board, M extends Move> int seat(String typed, Game<B, M> game) {
        Narrator<B, M> narrator = new Narrator<>(game);
        String name = Spelling.normalise(typed);
        List<String> numbers = narrator.sides().stream()
                .map(side -> Integer.toString(side.index() + 1))
                .toList();
        if (numbers.contains(name)) {
            return numbers.indexOf(name);
        }
        int colour = List.of("black", "white").indexOf(name);
        // Where Red plays first against Black, White can only mean Red.
        int usual = colour == 1 && narrator.side("black").equals(Optional.of(Side.SECOND)) ? 0 : colour;
        Side side = narrator.side(name)
                .or(() -> narrator.sides().stream()
                        .filter(other -> other.index() == usual)
                        .findFirst())
                .orElseThrow(() -> {
                    List<String> known = new ArrayList<>(numbers);
                    narrator.sides().forEach(other -> known.add(narrator.id(other)));
                    return Spelling.unknown("seat", typed, known);
                });
        return game.rules().seatOf(game.rules().start(), side);
    }
}
