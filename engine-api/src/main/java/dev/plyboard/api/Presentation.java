package dev.plyboard.api;

import dev.plyboard.api.view.Art;
import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.View;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How a game appears to people. Every {@link Game} is one, and a theme is another.
 *
 * <pre>{@code
 * String mover = presentation.sides().get(board.toMove().index()).name();
 * }</pre>
 */
public interface Presentation<B extends Board, M extends Move> {
    /** The name and look of each side, by {@link Side#index()}. There are as many seats as sides. */
    default List<Look> sides() {
        return List.of(Look.BLACK, Look.WHITE);
    }

    /** The art that the view's pieces name. It is asked for at each drawing, so keep it in a constant. */
    default Map<String, Art> art() {
        return Map.of();
    }

    /**
     * The side that sits at the bottom of the view as it is drawn. The page turns the board for the player opposite.
     * If none is named, each side sits where its pieces start.
     */
    default Optional<Side> bottom() {
        return Optional.empty();
    }

    /** Whether a move and its answer share a number in a list of moves, as in books on checkers and chess. */
    default boolean numbersInPairs() {
        return false;
    }

    Notation<B, M> notation();

    /** What to draw. The engine adds the marks for the last move, its captures and the outcome. */
    View view(B board);
}
