package dev.plyboard.api.capability;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Capability;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.view.View;
import java.util.Optional;
import java.util.Set;

/**
 * An ending in which the players agree on the dead pieces before they count. The engine collects their agreement, and
 * the agreed result outranks the board's.
 *
 * <pre>{@code
 * Outcome result = scoring.propose(board).toggle(corner).outcome();
 * }</pre>
 */
public interface Scoring<B extends Board> extends Capability.ForAnyRules {
    /** Whether play has stopped in the way that calls for an agreement. */
    boolean awaitsAgreement(B board);

    /** The game's own estimate of what is dead, on any board. The same board always gets the same one. */
    Proposal propose(B board);

    /** How the count is expected to come out from any board, if the game can tell. The same board always gets the same one. */
    default Optional<Forecast> forecast(B board) {
        return Optional.empty();
    }

    /** A count with just these pieces dead, or a {@link BadInputException} that names a cell without one. */
    Proposal count(B board, Set<? extends Cell> dead);

    /** The board on which play goes on after it had stopped, or the same board if it had not or cannot. */
    B resume(B board);

    /** An immutable count, changed as in {@code proposal = proposal.toggle(cell)}. */
    interface Proposal {
        Set<Cell> dead();

        /** The count with the group on a cell changed between dead and alive; a {@link BadInputException} if none. */
        Proposal toggle(Cell cell);

        /** The board with the dead pieces and the territory marked, and the parts of each score as counters. */
        View view();

        Outcome outcome();
    }
}
