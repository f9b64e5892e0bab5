package dev.plyboard.api.capability;

import dev.plyboard.api.Board;
import dev.plyboard.api.Capability;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.Violation;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Moves that a person makes part by part, in any order that the rules allow, and sees on the board before they are
 * whole. Only the whole move is played and stored. A half-made board is drawn and given to these methods, and to no rule.
 *
 * <pre>{@code
 * public Map<List<Cell>, Race> parts(Race race) { return Map.of(List.of(from, to), race.moved(from, to), ...); }
 * public Move moveOf(Race race, Race made) { return plays(race).get(made.checkers()); }
 * }</pre>
 */
public interface Stepwise<B extends Board, M extends Move> extends Capability {
    /**
     * The clicks of each part that may come next, on a board or a half-made one, with the board that it leaves. There
     * are none once the move is whole. Where there are none to begin with, moves are clicked by their own paths.
     */
    Map<List<Cell>, B> parts(B board);

    /** The legal move that some parts add up to, given the board before them and the one after the last. */
    M moveOf(B board, B made);

    /** Why some clicks are none of the {@link #parts}. Override this to tell players. */
    default Optional<Violation> checkPart(B board, List<Cell> clicks) {
        return Optional.empty();
    }
}
