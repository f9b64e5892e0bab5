package dev.plyboard.engine.learning;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.api.capability.Hidden;

/**
 * What has been learned of a game.
 *
 * @param games from how many games
 * @param beatsOwn whether it has clearly beaten the game's own evaluation, or there is none
 */
public record Learning(Subject subject, long games, boolean beatsOwn, TupleNetwork network) {
    /** Nothing yet, or a {@link BadInputException} if the game cannot be learned. */
    public static Learning blank(Game<?, ?> game) {
        requireLearnable(game);
        TupleNetwork network = TupleNetwork.blank(game);
        if (network.names.isEmpty()) {
            throw new BadInputException(
                    game.id() + " cannot be learned, since its view has no places or counters to learn from");
        }
        return new Learning(Subject.of(game), 0, false, network);
    }

    static void requireLearnable(Game<?, ?> game) {
        if (Hidden.in(game).isPresent()) {
            throw new BadInputException(
                    game.id() + " cannot be learned, since it has secrets: what a board is worth there"
                            + " depends on what each seat believes, which self-play on whole boards would not find");
        } else if (game.sides().size() < 2) {
            throw new BadInputException(
                    game.id() + " cannot be learned, since it is for one player, who has nobody to beat");
        }
    }
}
