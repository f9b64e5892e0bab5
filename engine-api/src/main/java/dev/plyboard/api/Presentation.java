package dev.plyboard.api;

import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.View;
import java.util.List;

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

    Notation<B, M> notation();

    /** What to draw. The engine adds the marks for the last move, its captures and the outcome. */
    View view(B board);
}
