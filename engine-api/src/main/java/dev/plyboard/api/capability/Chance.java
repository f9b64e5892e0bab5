package dev.plyboard.api.capability;

import dev.plyboard.api.Board;
import dev.plyboard.api.Capability;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Roll;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * Dice, cards or any other luck. On a chance turn the legal moves are the possible rolls, and the table draws one of
 * them for the side to move. A roll is then a move like any other: it is played, stored and replayed.
 *
 * <pre>{@code
 * public boolean isChanceTurn(Race race) { return race.die() == 0; }
 * public List<Move> legalMoves(Race race) { return isChanceTurn(race) ? Roll.all(1) : steps(race); }
 * }</pre>
 */
public interface Chance<B extends Board, M extends Move> extends Capability.ForAnyRules {

    /** The luck of a game, if it has any. A game that implements this need not list it. */
    @SuppressWarnings("unchecked") // A game's capabilities speak of its own boards and moves.
    static <B extends Board, M extends Move> Optional<Chance<B, M>> in(Game<B, M> game) {
        return game instanceof Chance<?, ?> own ? Optional.of((Chance<B, M>) own) : game.capability(Chance.class);
    }

    /** Whether luck makes the next move of an unfinished game. */
    boolean isChanceTurn(B board);

    /** How likely a legal roll is beside the others: 1 or more. A {@link Roll} knows, and any other move weighs 1. */
    default int weight(B board, M roll) {
        return roll instanceof Roll dice ? dice.ways() : 1;
    }

    /** One of the legal rolls, each as often as its weight says. */
    static <B extends Board, M extends Move> M draw(
            Chance<B, M> chance, B board, List<M> rolls, RandomGenerator random) {
        long[] upTo = new long[rolls.size()];
        long total = 0;
        for (int index = 0; index < upTo.length; index++) {
            int weight = chance.weight(board, rolls.get(index));
            if (weight < 1) {
                throw new IllegalStateException(
                        "the roll " + rolls.get(index) + " weighs " + weight + ", not 1 or more");
            }
            total += weight;
            upTo[index] = total;
        }
        int found = Arrays.binarySearch(upTo, random.nextLong(total) + 1);
        return rolls.get(found < 0 ? -found - 1 : found);
    }
}
