package dev.plyboard.cli.options;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads the name of a seat: that of the side that it starts with, or its number from 1. */
public final class SeatNames {
    private SeatNames() {}

    /** The seat, or a {@link BadInputException} that lists the seats and any other words that would have done. */
    public static <B extends Board, M extends Move> int seat(String typed, Game<B, M> game, String... otherWords) {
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
                    known.addAll(List.of(otherWords));
                    return Spelling.unknown("seat", typed, known);
                });
        return game.rules().seatOf(game.rules().start(), side);
    }
}
