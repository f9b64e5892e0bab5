package dev.plyboard.api.capability;

import dev.plyboard.api.Board;
import dev.plyboard.api.Capability;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * Secrets. Until the game is over, people and programs are only ever given the boards and moves that these methods
 * return. A simultaneous move is a secret one that the next board reveals.
 *
 * <pre>{@code
 * public Hands seenBy(Hands hands, int seat) { return seat == 0 ? hands : hands.withCoin(Hand.UNKNOWN); }
 * public Move moveSeenBy(Hands hands, Move move, int seat) { return hands.hiding() && seat != 0 ? UNSEEN : move; }
 * public Hands sample(Hands seen, RandomGenerator random) { return seen.withCoin(random.nextBoolean() ? LEFT : RIGHT); }
 * }</pre>
 *
 * <p>A seen board is drawn and written like any other, and says whose turn it is. For the seat to move it has the same
 * legal moves as the whole board. It is never played on, nor asked for its outcome.
 */
public interface Hidden<B extends Board, M extends Move> extends Capability.ForAnyRules {
    /** Stands for a seat, for those who only watch. They see what every seat sees, and no more. */
    int SPECTATOR = -1;

    /** A move of which a seat knows only that it was made. */
    Move UNSEEN = Move.named("?");

    /** The secrets of a game, if it has any. A game that implements this need not list it. */
    @SuppressWarnings("unchecked") // A game's capabilities speak of its own boards and moves.
    static <B extends Board, M extends Move> Optional<Hidden<B, M>> in(Game<B, M> game) {
        return game instanceof Hidden<?, ?> own ? Optional.of((Hidden<B, M>) own) : game.capability(Hidden.class);
    }

    /** The board without all that a seat, or a {@link #SPECTATOR}, does not know. */
    B seenBy(B board, int seat);

    /** A move about to be played on a whole board, as it looks to a seat: the move itself, or such as {@link #UNSEEN}. */
    M moveSeenBy(B board, M move, int seat);

    /** A whole board, chosen at random among those that look like the seen one. */
    B sample(B seen, RandomGenerator random);
}
