package dev.plyboard.engine.player;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.engine.text.Spelling;
import java.util.List;

/** Makes players from their descriptions on the command line. */
public class Players {
    /** The description of a seat whose moves come from a front end, so that it has no {@link Player}. */
    public static final String HUMAN = "human";

    /** A new player for a game, or a {@link BadInputException} that says what is wrong with the description. */
    public <B extends Board, M extends Move> Player<B, M> create(Game<B, M> game, String description, long seed) {
        if (Spelling.normalise(description).equals("random")) {
            return new RandomPlayer<>(seed);
        }
        throw Spelling.unknown("player", description, List.of(HUMAN, "random"));
    }
}
